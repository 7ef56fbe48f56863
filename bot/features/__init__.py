"""One module for each feature. Importing a module declares its commands and buttons, in the menu's order."""

from bot.features import welcome, messages, works, results, lessons, personal  # noqa: F401, I001
from bot.features.admin import stats, retrain, textbooks, corrections  # noqa: F401
