import subprocess
from difflib import SequenceMatcher

import pytest
from PIL import Image, ImageChops, ImageOps

from core.errors import Reason
from core.reading import ocr, picture, read
from tests.core.reading import makers
from tests.core.reading.makers import CYRILLIC, LATIN, needs_tesseract, refusal, saved


def likeness(found, text):
    return SequenceMatcher(None, found.split(), text.split()).ratio()


def shaded(page):
    light = Image.linear_gradient("L").rotate(90).resize(page.size).point(lambda value: 70 + value * 0.6)
    return ImageChops.multiply(page, light)


def turned_by_exif(page):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(page.rotate(90, expand=True), "JPEG", exif=exif)


def transparent(page):
    image = Image.new("RGBA", page.size)
    image.putalpha(ImageOps.invert(page))
    return saved(image, "PNG")


PHOTOS = {
    "exif": (LATIN, turned_by_exif),
    "transparent": (LATIN, transparent),
    "dark mode": (CYRILLIC, lambda page: saved(ImageOps.invert(page), "WEBP")),
    "sideways": (CYRILLIC, lambda page: saved(page.rotate(90, expand=True), "TIFF")),
    "tilted in shade": (
        LATIN,
        lambda page: saved(shaded(page.rotate(7, Image.Resampling.BICUBIC, expand=True, fillcolor=255)), "JPEG"),
    ),
}


@needs_tesseract
@pytest.mark.parametrize("case", PHOTOS)
def test_photo(case):
    text, shoot = PHOTOS[case]
    document = read(shoot(makers.page_image(text)))
    assert document.scanned_pages == (1, 1)
    assert likeness(document.text, text) > 0.85


@needs_tesseract
def test_two_page_spread_is_read_page_by_page():
    left, right = (makers.page_image(text) for text in (LATIN, "\n".join(reversed(LATIN.splitlines()))))
    both = Image.new("L", (2 * left.width, left.height))
    both.paste(left)
    both.paste(right, (left.width, 0))
    assert likeness(" ".join(read(saved(both, "PNG")).text.split()[: len(LATIN.split())]), LATIN) > 0.85


@needs_tesseract
def test_long_scan_stops_when_time_is_up(monkeypatch):
    read_page, allowed = ocr._read_page, [True]

    def one_page_only(*arguments):
        if not allowed:
            raise subprocess.TimeoutExpired("tesseract", 1)
        return allowed.pop() and read_page(*arguments)

    monkeypatch.setattr(ocr, "_read_page", one_page_only)
    document = read(makers.scan(LATIN, pages=5))
    assert (document.scanned_pages, document.unread_pages) == ((1, 5), 4)
    assert [likeness(page, LATIN) > 0.85 for page in document.text.split("\f")[:-1]] == [0, 0, 1, 0, 0]


@needs_tesseract
def test_no_time_for_one_page(monkeypatch):
    monkeypatch.setattr(ocr, "OCR_SECONDS", 0)
    assert refusal(makers.photo(LATIN)) == Reason.TOO_SLOW


@needs_tesseract
@pytest.mark.parametrize("size", [(1, 1), (60_000, 1), (300, 200)])
def test_nothing_legible(size):
    assert refusal(saved(Image.radial_gradient("L").resize(size), "PNG")) == Reason.NO_TEXT


@needs_tesseract
def test_picture_bomb(monkeypatch):
    monkeypatch.setattr(picture, "MAX_DECODED_BYTES", 1000)
    assert refusal(makers.photo(LATIN)) == Reason.UNPACKS_TOO_LARGE


@pytest.mark.parametrize("variable", ["PATH", "TESSDATA_PREFIX"])
def test_without_tesseract_or_its_uzbek_data(variable, monkeypatch, tmp_path):
    monkeypatch.setenv(variable, str(tmp_path))
    assert refusal(makers.photo(LATIN)) == Reason.NO_OCR


def test_spread():
    assert list(ocr.spread(100))[:3] == [50, 25, 75]
    assert sorted(ocr.spread(100)) == list(range(100))
