"""What only the admins may do, and what they are told."""
