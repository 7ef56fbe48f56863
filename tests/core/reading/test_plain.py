import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Reason
from core.reading import read
from core.text.pipeline import parse
from tests.core.reading import makers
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


@given(st.sampled_from([LATIN, CYRILLIC]), st.integers(0, len(LATIN)), st.integers(0x80, 0xFF))
def test_one_stray_byte_changes_nothing(text, place, byte):
    assert read(text[:place].encode() + bytes([byte]) + text[place:].encode()).text == text


def test_a_file_cut_within_a_letter_loses_only_that():
    assert read(CYRILLIC.encode()[:-2]).text == CYRILLIC[:-2]


@pytest.mark.parametrize("make", [makers.html, makers.fb2])
def test_one_stray_byte_in_markup(make):
    assert read(make(CYRILLIC).replace(b". ", b". \xff", 1)).text == CYRILLIC


@pytest.mark.parametrize("byte", [b"\x98", b"\xa0", b"\x92"])
def test_one_stray_byte_in_ascii(byte):
    typed = LATIN.replace("‘", "'")
    assert parse(read(typed.encode().replace(b". ", b". " + byte, 1)).text).words() == parse(typed).words()
