import pytest

from core.errors import Reason
from core.reading import read
from tests.core.reading.makers import LATIN, epub, refusal


def encryption(path):
    return (
        '<encryption xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<EncryptedData xmlns="http://www.w3.org/2001/04/xmlenc#">'
        f'<CipherData><CipherReference URI="{path}"/></CipherData></EncryptedData></encryption>'
    )


def test_drm():
    assert refusal(epub(LATIN, {"META-INF/encryption.xml": encryption("a.xhtml")})) == Reason.ENCRYPTED


def test_only_fonts_encrypted():
    assert read(epub(LATIN, {"META-INF/encryption.xml": encryption("font.otf")})).text == LATIN


@pytest.mark.parametrize(
    ("chapter", "text"),
    [
        ("<html><body><p>ikki<br>uch & besh<p>olti</body></html>", "bir\nikki\nuch & besh\nolti"),
        ('<html><head><title/><script src="a.js"/></head><body><p>ikki</p></body></html>', "bir\nikki"),
        ('<?xml version="1.0" encoding="windows-1251"?><html><p>икки</p></html>'.encode("cp1251"), "bir\nикки"),
        ("", "bir"),
    ],
    ids=["not XML", "self-closed tags", "cp1251", "empty"],
)
def test_chapter(chapter, text):
    assert read(epub("bir", {"a.xhtml": chapter})).text == text
