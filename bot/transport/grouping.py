"""Which messages make one request: the parts of a long paste, the photos of a text, a burst of files."""

import mimetypes
from collections.abc import Sequence

from telegram import Message

SECONDS_TO_WAIT = 1.5

_SHORTEST_PART = 2000  # Telegram Desktop cuts a paste anywhere in the second half of its 4,096 characters
_MOST = {"text": 250, "photo": 10, "file": 50}
_SECONDS_APART = {"text": 5, "photo": 30, "file": 30}


def kind_of(message: Message) -> str:
    if file := message.document:
        stated = file.mime_type or mimetypes.guess_type(file.file_name or "")[0] or ""
        return "photo" if stated.startswith("image/") else "file"
    if message.photo:
        return "photo"
    return "text" if message.text else "other"


def may_continue(group: Sequence[Message]) -> bool:
    last = group[-1]
    kind = kind_of(last)
    if len(group) >= _MOST.get(kind, 1):
        return False
    return len(last.text or "") >= _SHORTEST_PART if kind == "text" else not _carries_a_textbook(group[0])


def continues(last: Message, message: Message) -> bool:
    kind = kind_of(last)
    if kind_of(message) != kind or (message.text or "").startswith("/") or _carries_a_textbook(message):
        return False
    return abs((message.date - last.date).total_seconds()) <= _SECONDS_APART[kind]


def _carries_a_textbook(message: Message) -> bool:
    return (message.caption or "").lower().startswith("/addbook")
