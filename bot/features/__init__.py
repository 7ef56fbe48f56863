"""One module for each feature. Importing a module declares its commands and buttons, in the menu's order."""

from bot.features import welcome, grading, shelf, results, personal, stats, retrain, corpus  # noqa: I001

__all__ = ["corpus", "grading", "personal", "results", "retrain", "shelf", "stats", "welcome"]
