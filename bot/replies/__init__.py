"""What the bot says. These functions send nothing."""
