"""Getting updates from Telegram without losing one, and getting replies back to it."""
