"""Plain text, in the encodings that Uzbek is saved in."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

from core.refusal import Reason, Refusal

ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1254")


def read(data: bytes) -> str:
    text = decode(data)
    if text.count("\0") > len(text) / 10:  # Valid UTF-8, yet no text: a failed download, a tar archive.
        raise Refusal(Reason.UNSUPPORTED)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    # Text copied out of PDFs is messier than the default threshold of 0.2 allows; binary files still exceed 1.
    matches = from_bytes(data, cp_isolation=list(encodings), threshold=1)
    # They come best first, but control characters can rank valid multi-byte UTF-8 below a misreading of it.
    match = max(matches, key=lambda match: match.encoding == "utf_8" and match.multi_byte_usage > 0, default=None)
    if match is None:
        raise Refusal(Reason.UNSUPPORTED)
    return str(match)
