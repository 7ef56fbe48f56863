import pytest

from core.reading import read
from core.refusal import Reason
from tests.core.reading.makers import CYRILLIC, LATIN, refusal

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "cp1252", "cp1254"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_latin(encoding, line_end):
    assert read(LATIN.replace("\n", line_end).encode(encoding)).text == LATIN


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
def test_cyrillic(encoding):
    data = CYRILLIC.encode(encoding, "replace")
    assert read(data).text == data.decode(encoding)


def test_zeros_are_not_text():
    assert refusal(bytes(5000)) == Reason.UNSUPPORTED


def test_raw_textbooks_are_utf8(shared):
    books = {path.name: path.read_bytes() for path in (shared / "textbooks").glob("*.txt")}
    assert books
    assert not [name for name, data in books.items() if read(data).text.split() != data.decode("utf-8-sig").split()]
