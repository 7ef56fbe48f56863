"""Understanding what a user asks."""
