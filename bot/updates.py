"""Parsing updates one by one, so that one which the library cannot parse costs only itself."""

import logging
from typing import Any

from telegram import Bot, Update

log = logging.getLogger(__name__)


def parsed(update: dict[str, Any], bot: Bot) -> Update | None:
    try:
        return Update.de_json(update, bot)
    except Exception as error:  # its message may quote the update
        log.warning("An update could not be parsed (%s), and is passed over.", type(error).__name__)
        return None
