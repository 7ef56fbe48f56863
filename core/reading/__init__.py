"""Bytes to text."""

from dataclasses import dataclass

from core.refusal import Reason, Refusal


@dataclass(frozen=True)
class Document:
    text: str
    scanned_pages: tuple[int, int] | None = None


def read(data: bytes) -> Document:
    from charset_normalizer import from_bytes

    if not data:
        raise Refusal(Reason.EMPTY)
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1251", "cp1254"], threshold=1.0).best()
    if match is None:
        raise Refusal(Reason.UNSUPPORTED)
    return Document(str(match))
