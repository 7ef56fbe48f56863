"""Reading files, Uzbek text, grading, training and evaluation. No Telegram, no async."""
