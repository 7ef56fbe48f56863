"""EPUB. Its chapters are read as HTML, since an XML parser loses a whole chapter to one unclosed tag."""

import posixpath
from urllib.parse import unquote
from zipfile import ZipFile

from core.errors import Reason, Refusal
from core.reading import archive, markup

ENCRYPTION = "META-INF/encryption.xml"


def read(book: ZipFile) -> str:
    chapters = _chapters(book)
    # Books without DRM may encrypt their fonts.
    if ENCRYPTION in book.namelist():
        locked = {unquote(item["URI"]) for item in _attributes(book, ENCRYPTION, "CipherReference")}
        if locked.intersection(chapters):
            raise Refusal(Reason.ENCRYPTED)
    return "\n".join(filter(None, (markup.read_html(archive.unpack(book, path)) for path in chapters)))


def _chapters(book: ZipFile) -> list[str]:
    """Their paths in reading order, each once."""
    package = _attributes(book, archive.EPUB_CONTAINER, "rootfile")[0]["full-path"]
    folder = posixpath.dirname(package)
    paths = {
        item.get("id"): posixpath.normpath(posixpath.join(folder, unquote(item["href"])))
        for item in _attributes(book, package, "item")
        if not item.get("media-type", "").startswith("image/")
    }
    spine = (paths.get(item.get("idref"), "") for item in _attributes(book, package, "itemref"))
    present = set(book.namelist())
    return [path for path in dict.fromkeys(spine) if path in present]


def _attributes(book: ZipFile, path: str, tag: str) -> list[dict[str, str]]:
    return markup.attributes(archive.unpack(book, path), tag)
