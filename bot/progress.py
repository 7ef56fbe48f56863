"""Showing that long work is under way. Quick work shows nothing."""

import asyncio
from contextlib import suppress
from types import TracebackType

from telegram import Message
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.chat import Chat

_TYPING_AFTER = 1.0
_TICK = 3.0  # "typing" lasts five seconds, and a group takes twenty messages a minute


class Progress:
    """While this is open, set `status`."""

    def __init__(self, chat: Chat, status: str) -> None:
        self.status = status
        self._chat = chat
        self._message: Message | None = None

    async def __aenter__(self) -> "Progress":
        self._task = asyncio.create_task(self._show())
        return self

    async def __aexit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        self._task.cancel()
        if self._message:
            with suppress(TelegramError):
                await self._message.delete()

    async def _show(self) -> None:
        await asyncio.sleep(_TYPING_AFTER)
        shown = None
        with suppress(TelegramError):
            while True:
                await self._chat.bot.send_chat_action(self._chat.id, ChatAction.TYPING, self._chat.topic)
                await asyncio.sleep(_TICK)
                if self.status != shown:
                    shown = str(self.status)
                    if self._message:
                        await self._message.edit_text(shown)
                    else:
                        self._message = await self._chat.say(shown)
