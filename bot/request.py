"""One thing that a user has asked for. It may span several messages."""

from dataclasses import dataclass

from telegram import CallbackQuery, Message

from bot.chat import Chat
from bot.i18n import Translator
from bot.services import Services
from bot.store.inbox import Pending
from bot.store.queries import Query


@dataclass
class Request:
    services: Services
    chat: Chat
    user_id: int
    parts: list[Pending]
    notice: str | None = None  # shown over the chat when a button's press is acknowledged

    @property
    def translator(self) -> Translator:
        return self.chat.translator

    @property
    def messages(self) -> list[Message]:
        """A webhook may deliver them out of order."""
        return sorted((part.update.message for part in self.parts if part.update.message), key=lambda sent: sent.id)

    @property
    def press(self) -> CallbackQuery | None:
        return self.parts[0].update.callback_query

    @property
    def is_private(self) -> bool:
        return self.chat.id == self.user_id

    @property
    def is_admin(self) -> bool:
        return self.user_id in self.services.settings.admins

    def query(self, kind: str, size: int, part: int = 0) -> Query:
        return Query(self.parts[part].id, self.user_id, self.chat.id, self.parts[part].received, kind, size)
