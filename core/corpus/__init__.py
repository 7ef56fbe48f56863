"""The books that the model learns from, and the shelf of literature, as digests."""
