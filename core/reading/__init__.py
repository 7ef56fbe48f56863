"""Bytes to text. The format is told by content, and its library is imported only when it is met."""

import re

from core.limits import MAX_CHARACTERS
from core.reading.document import Document
from core.refusal import Reason, Refusal

__all__ = ["Document", "read"]

ZIP = b"PK\x03\x04"
DOC = b"\xd0\xcf\x11\xe0"
RTF = b"{\\rtf"
# Patterns are left for `re` to compile on first use, which keeps the import cheap.
PDF = rb"(?s).{0,1024}?%PDF-\d"
PICTURE = rb"(?s)\xff\xd8\xff|\x89PNG|RIFF....WEBP|II\*\0|MM\0\*|GIF8[79]a|BM....\0\0\0\0"
TAG = rb"(?i)<(?:!--|!doctype|\?xml|/?(?:html|head|meta|style|script|body|div|span|font|pre|table|h\d|br|[pbia])[\s/>])"


def read(data: bytes) -> Document:
    """Return the raw text of a file, or raise `Refusal`."""
    try:
        document = _read_any(data)
    except (Refusal, MemoryError, ImportError):
        raise
    except Exception as error:  # Each library has many ways to say that a file is broken.
        raise Refusal(Reason.DAMAGED) from error
    if len(document.text) > MAX_CHARACTERS:
        raise Refusal(Reason.TOO_MANY_WORDS)
    if not document.text or document.text.isspace():
        raise Refusal(Reason.EMPTY)
    return document


def _read_any(data: bytes) -> Document:
    if data.startswith(ZIP):
        from core.reading import archive

        data = archive.unwrap(data)
        if data.startswith(ZIP) and archive.EPUB_CONTAINER in (package := archive.load(data)).namelist():
            from core.reading import epub

            return Document(epub.read(package))

    if data.startswith((ZIP, DOC, RTF)):
        from core.reading import office

        return Document(office.read(data))

    if re.match(PICTURE, data):
        from core.reading import picture

        return picture.read(data)

    if re.match(PDF, data):
        from core.reading import pdf

        return pdf.read(data)

    # Without its zero bytes and byte-order mark, a tag is ASCII in every encoding.
    head = data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if b"<FictionBook" in head:
        from core.reading import markup

        return Document(markup.read_fb2(data))

    if re.match(TAG, head) or len(re.findall(TAG, head)) >= 3:
        from core.reading import markup

        return Document(markup.read_html(data))

    from core.reading import plain

    return Document(plain.read(data))
