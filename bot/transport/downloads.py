"""Fetching a user's file, within the size limit."""

from telegram import Document, Message, PhotoSize
from telegram.error import BadRequest, TelegramError

from bot.transport.retries import with_retries
from core.limits import MEGABYTE
from core.refusal import Reason, Refusal

_PATIENCE = 20


def attachment(message: Message) -> Document | PhotoSize | None:
    return message.document or max(message.photo, key=lambda size: size.width * size.height, default=None)


async def download(message: Message, megabytes: int) -> bytes:
    """The stated size comes from the sender and may be absent or false, so the real one is checked too."""
    file = attachment(message)
    if not file:
        raise Refusal(Reason.UNSUPPORTED)
    _check(file.file_size, megabytes)
    try:
        found = await file.get_file(read_timeout=120)  # a local Bot API server downloads the file during this call
        _check(found.file_size, megabytes)
        data = await with_retries(found.download_as_bytearray, "a download", _PATIENCE)
    except BadRequest as error:
        raise Refusal(Reason.TOO_LARGE if "too big" in error.message.lower() else Reason.UNREADABLE) from None
    except (TelegramError, OSError):
        raise Refusal(Reason.UNREADABLE) from None
    _check(len(data), megabytes)
    return bytes(data)


def _check(size: int | None, megabytes: int) -> None:
    if (size or 0) > megabytes * MEGABYTE:
        raise Refusal(Reason.TOO_LARGE)
