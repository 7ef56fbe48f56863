"""Telling the admins something that they did not ask for."""

from contextlib import suppress

from telegram.error import TelegramError

from bot.chat import Chat
from bot.database import users
from bot.i18n import DEFAULT_LANGUAGE, Translator
from bot.services import Services


async def admin_chats(services: Services) -> list[Chat]:
    return [
        Chat(services.bot, admin, Translator(await users.language_of(services.database, admin)))
        for admin in services.settings.admins
    ]


async def report_database_trouble(services: Services, cause: str) -> None:
    _ = Translator(DEFAULT_LANGUAGE)  # their own languages are in the database
    text = _("⚠️ The database cannot be used ({cause}). Check the server’s disk. Requests wait until then.", cause=cause)
    for admin in services.settings.admins:
        with suppress(TelegramError):
            await Chat(services.bot, admin, _).say(text)
