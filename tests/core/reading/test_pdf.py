import pytest

from core.errors import Reason
from core.reading import SlowWork, read
from tests.core.reading import makers
from tests.core.reading.makers import CYRILLIC, LATIN, needs_tesseract, refusal


@pytest.mark.parametrize("text", [LATIN, CYRILLIC], ids=["latin", "cyrillic"])
def test_words(text):
    document = read(makers.pdf(text))
    assert (document.text.split(), document.scanned_pages) == (text.split(), None)


def test_every_page_ends_in_a_form_feed():
    assert read(makers.pdf("olma\nanor\f\fuzum")).text == "olma\nanor\f\fuzum\f"


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        ([(0, 0, "katta kitob-"), (0, 1, "xona")], "katta kitob\N{SOFT HYPHEN}xona"),
        ([(0, 0, "bu "), (4, 0, "ishlo"), (10, 0, " katta"), (3, 0, "қ"), (9, 0, "қ")], "bu қishloқ katta"),
        ([(0, 0, "bu de "), (5, 0, "yar "), (8, 0, "li tayyor")], "bu deyarli tayyor"),
    ],
    ids=["hyphen", "letters drawn late", "spaces of no width"],
)
def test_lines(runs, text):
    assert read(makers.pdf_of([runs])).text == f"{text}\f"


def test_sideways_text_keeps_its_order():
    assert read(makers.pdf_of([[(0, 30, "olma va anor")]], turned=True)).text == "olma va anor\f"


def test_password():
    assert refusal(makers.pdf_of([[(0, 0, "olma")]], locked=True)) == Reason.ENCRYPTED


TYPED = [[(0, 0, line[:80])] for line in LATIN.splitlines()]


@pytest.mark.parametrize(
    "pages",
    [
        [[]],
        [[(0, 0, "Maktab kutubxonasi")]],
        [[(0, 0, f"Bu kitob faqat o‘qish uchun, uni sotish va ko‘paytirish mumkin emas {n}")] for n in range(3)],
        [TYPED[0], [], [], []],
    ],
    ids=["no text", "watermark", "long watermark", "typed cover"],
)
def test_scans_need_ocr(pages, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert refusal(makers.pdf_of(pages, picture=makers.page_image(LATIN))) == Reason.NO_OCR


def test_picture_book_is_not_a_scan():
    assert read(makers.pdf_of([[], *TYPED], picture=makers.page_image(""))).scanned_pages is None


@needs_tesseract
def test_scanned_pages_among_typed_ones_are_read_too():
    document = read(makers.partly_scanned(CYRILLIC, LATIN, pictures=1))
    *typed, scanned, _ = document.text.split("\f")
    assert " ".join(typed).split() == CYRILLIC.split() and "Bobom har kuni" in scanned
    assert (document.scanned_pages, document.unread_pages) == ((1, 5), 0)


def test_scanned_pages_that_cannot_be_read_are_counted(monkeypatch):
    monkeypatch.setenv("PATH", "")
    document = read(makers.partly_scanned(CYRILLIC, LATIN, pictures=3))
    assert (document.text.split(), document.unread_pages) == (CYRILLIC.split(), 3)


def test_scanned_pages_are_slow_work():
    with pytest.raises(SlowWork):
        read(makers.partly_scanned(CYRILLIC, LATIN, pictures=3), is_patient=False)


def test_a_thick_book_keeps_its_pages_in_order():
    pages = [f"olma anor {number}" for number in range(45)]
    assert read(makers.pdf("\f".join(pages)), is_patient=False).text.split("\f")[:-1] == pages
