import struct
from zipfile import ZIP_BZIP2

import pytest

from core.errors import Reason
from core.reading import archive
from tests.core.reading.makers import LATIN, docx, refusal, zipped

FLAGS, SIZE = 8, 24


def with_header(data, field, value):
    """Rewrite a field in the directory entry of a zip's last file."""
    edited = bytearray(data)
    struct.pack_into("<H" if field == FLAGS else "<I", edited, data.rindex(b"PK\x01\x02") + field, value)
    return bytes(edited)


CASES = {
    "many files": (zipped({"1.txt": LATIN, "2.txt": LATIN}), Reason.UNSUPPORTED),
    "zip in a zip": (zipped({"1.zip": zipped({"1.txt": LATIN})}), Reason.UNSUPPORTED),
    "bzip2": (zipped({"1.txt": LATIN}, ZIP_BZIP2), Reason.UNSUPPORTED),
    "password": (with_header(zipped({"1.txt": LATIN}), FLAGS, 1), Reason.ENCRYPTED),
    "understated size": (with_header(zipped({"1.txt": "a" * 10**6}), SIZE, 100), Reason.DAMAGED),
}


@pytest.mark.parametrize("case", CASES)
def test_refused(case):
    data, reason = CASES[case]
    assert refusal(data) == reason


@pytest.mark.parametrize("pack", [docx, lambda text: zipped({"1": text}), lambda text: zipped({"1": docx(text)})])
def test_unpacks_too_large(pack, monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 10_000)
    assert refusal(pack("a" * 20_000)) == Reason.UNPACKS_TOO_LARGE
