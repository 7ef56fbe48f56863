"""PDF: the text layer where there is one, and OCR where there is not."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import closing

import pypdfium2 as pdfium

from core.limits import MAX_CHARACTERS
from core.reading import positions
from core.reading.document import Document
from core.refusal import Reason, Refusal

LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
SAMPLE_PAGES = 6
MISPLACED_SHARE = 0.02
SCANNED_SHARE = 0.6
WORDS_ON_TYPED_PAGE = 8
RENDER_PIXELS = 2400

Extract = Callable[[pdfium.PdfTextPage], str]


def read(data: bytes) -> Document:
    try:
        pdf = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        raise Refusal(Reason.ENCRYPTED if error.err_code in LOCKED else Reason.DAMAGED) from error
    with closing(pdf):
        pages = _pages(pdf, _in_drawing_order)
        if _is_scan(pdf, pages):
            return _recognise(pdf)
        if _has_misplaced_letters(pdf, pages):
            pages = _pages(pdf, positions.read)
    return Document("".join(f"{page}\f" for page in pages))


def _pages(pdf: pdfium.PdfDocument, extract: Extract) -> list[str]:
    pages, characters = [], 0
    for number in range(len(pdf)):
        pages.append(_page(pdf, number, extract))
        characters += len(pages[-1])
        if characters > MAX_CHARACTERS:
            raise Refusal(Reason.TOO_MANY_WORDS)
    return pages


def _page(pdf: pdfium.PdfDocument, number: int, extract: Extract) -> str:
    with closing(pdf[number]) as page:
        text = extract(page.get_textpage())
    # pdfium joins a word hyphenated at a line's end, and marks the place in one of two ways.
    text = text.replace("\x02", "\N{SOFT HYPHEN}").replace("\ufffe", "\N{SOFT HYPHEN}")
    return text.replace("\r\n", "\n").replace("\f", " ")


def _in_drawing_order(page: pdfium.PdfTextPage) -> str:
    return str(page.get_text_range())


def _has_misplaced_letters(pdf: pdfium.PdfDocument, pages: list[str]) -> bool:
    """Reading by position is slow, so a few pages show whether it would mend any words."""
    sample = range(len(pages))[:: max(1, len(pages) // SAMPLE_PAGES)]
    drawn = Counter(word for number in sample for word in pages[number].split())
    placed = Counter(word for number in sample for word in _page(pdf, number, positions.read).split())
    # A font with wrong widths leaves no gaps between words, and is better read as drawn.
    return (drawn - placed).total() > MISPLACED_SHARE * drawn.total() and placed.total() > drawn.total() / 3


def _is_scan(pdf: pdfium.PdfDocument, pages: list[str]) -> bool:
    """Whether most pages are pictures, with no text but a watermark: a few words, or lines that most pages share."""
    lines = [set(re.sub(r"\d+", "", page).splitlines()) for page in pages]
    pages_with = Counter(line for page in lines for line in page)
    often = max(2, len(pages) / 2)
    own_words = [sum(len(line.split()) for line in page if pages_with[line] < often) for page in lines]
    bare = [number for number, words in enumerate(own_words) if words < WORDS_ON_TYPED_PAGE]
    most = SCANNED_SHARE * len(pages)
    return len(bare) > most and sum(_is_picture(pdf, number) for number in bare) > most


def _is_picture(pdf: pdfium.PdfDocument, number: int) -> bool:
    """Whether a page holds an image, or only shapes, as when a printer has turned its letters into outlines."""
    with closing(pdf[number]) as page:
        kinds = {item.type for item in page.get_objects()} - {pdfium.raw.FPDF_PAGEOBJ_FORM}
    return pdfium.raw.FPDF_PAGEOBJ_IMAGE in kinds or kinds == {pdfium.raw.FPDF_PAGEOBJ_PATH}


def _recognise(pdf: pdfium.PdfDocument) -> Document:
    from PIL.Image import Image

    from core.reading import ocr

    def render(number: int) -> Image:
        with closing(pdf[number]) as page:
            image: Image = page.render(scale=RENDER_PIXELS / max(page.get_size()), grayscale=True).to_pil()
            return image

    return ocr.read(render, len(pdf))
