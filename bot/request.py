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

    @property
    def lane(self) -> tuple[int, int]:
        return self.user_id, self.chat.id

    def query(self, kind: str, size: int, file: int | None = None) -> Query:
        """For the whole request, or for one file of a batch."""
        part = self.parts[file or 0]
        ids = [message.id for message in (self.messages if file is None else self.messages[file : file + 1])] or [0]
        return Query(part.id, self.parts[0].id, self.user_id, self.chat.id, ids[0], ids[-1], part.received, kind, size)
