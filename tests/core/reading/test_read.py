import random
import subprocess
import sys
from pathlib import Path

import pytest

from core import reading
from core.errors import Reason
from core.reading import read
from tests.core.reading import makers
from tests.core.reading.makers import CYRILLIC, LATIN, refusal

FORMATS = [str.encode, makers.docx, makers.doc, makers.rtf, makers.odt, makers.epub, makers.fb2, makers.html]
scripts = pytest.mark.parametrize("text", [LATIN, CYRILLIC], ids=["latin", "cyrillic"])


@scripts
@pytest.mark.parametrize("make", FORMATS)
def test_every_format_gives_the_same_text(make, text):
    assert read(make(text)).text == text


@pytest.mark.parametrize("make", [*FORMATS, makers.pdf])
def test_zipped_alone(make):
    data = makers.zipped({"kitob/": "", "kitob/nomsiz": make(LATIN), "__MACOSX/kitob/._nomsiz": "x"})
    assert read(data).text.split() == LATIN.split()


@pytest.mark.parametrize("make", [*FORMATS, makers.pdf])
def test_no_text_is_empty(make):
    assert refusal(make("")) == Reason.EMPTY


@pytest.mark.parametrize("make", [makers.docx, makers.doc, makers.odt, makers.epub, makers.pdf])
def test_cut_off_is_damaged(make):
    data = make(LATIN)
    assert refusal(data[: len(data) // 2]) == Reason.DAMAGED


@pytest.mark.parametrize("head", [b"", b"Rar!\x1a\x07\0", b"AT&TFORM", b"ID3\x03\0", b"OggS\0", b"\x1f\x8b\x08"])
def test_binary_is_unsupported(head):
    assert refusal(head + random.Random(0).randbytes(5000)) == Reason.UNSUPPORTED


def test_too_long(monkeypatch):
    monkeypatch.setattr(reading, "MAX_CHARACTERS", 100)
    assert refusal(LATIN.encode()) == Reason.TOO_MANY_WORDS


def test_plain_text_imports_no_other_library():
    code = "import sys, core.reading; core.reading.read(b'Salom, dunyo'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=Path(reading.__file__).parents[2], text=True)
    assert not {"anydoc", "lxml", "PIL", "pypdfium2", "numpy"} & set(modules.split())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("xeminguey_dahshatli-kutish.docx", 490),
        ("tarix_maruza1.doc", 9668),
        ("hamdam_yaxshiyam-sen-borsan.epub", 45127),
        ("aytmatov_hayot-mamot.epub", 6872),
        ("utf16_tohir-malik_zilzila.txt", 5546),
        ("ansi_hoshimov_uch-xil-odam.txt", 2282),
        ("cyrillic_garri-potter-1.pdf", 75139),
        ("textbook_onatili.pdf", 18754),
        ("textbook_jahon-tarixi.pdf", 31504),
    ],
)
def test_real_files(shared, name, words):
    assert len(read((shared / "files" / name).read_bytes()).text.split()) == pytest.approx(words, rel=0.02)
