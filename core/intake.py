"""From what a user sends to a text that can be graded. How well it was read is judged here, and nowhere else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.errors import Reason, Refusal
from core.reading import Document, read
from core.text.legibility import GOOD, ILLEGIBLE, doubt, legibility
from core.text.pipeline import Text, parse
from core.text.screening import fault_of

Source = str | bytes | Document  # a typed text, a file, or what has been read already

_OF_THE_READING = (Reason.GARBLED, Reason.FRAGMENTS, Reason.LOST_SPACES)
_PAGES_TRIED = 2
_LINES_OF_LARGE_PRINT = 24  # on two pages


@dataclass(frozen=True)
class Intake:
    document: Document
    text: Text
    legibility: float
    fault: Reason | None

    @classmethod
    def of(cls, document: Document) -> "Intake":
        text = parse(document.text)
        share = legibility(text)
        return cls(replace(document, text=text.source), text, share, fault_of(text, share))

    @property
    def is_poor_copy(self) -> bool:
        return self.legibility < GOOD - doubt(self.text) or self.text.had_split_words


def take_in(source: Source, is_patient: bool = True) -> Intake:
    """Raises `Refusal` with the true cause and, unless it is patient, `SlowWork` for a scan or a huge text."""
    document = read(source, is_patient) if isinstance(source, bytes) else source
    intake = Intake.of(Document(document) if isinstance(document, str) else document)
    if intake.legibility < ILLEGIBLE - doubt(intake.text) and intake.fault is not Reason.TOO_SHORT:
        intake = _from_its_pictures(intake) or intake
    # Tesseract loses small print line by line, and what it keeps looks well.
    is_small_print = intake.document.text.count("\n") > _LINES_OF_LARGE_PRINT * intake.document.text.count("\f")
    if intake.document.is_small_spread and (is_small_print or intake.fault or intake.legibility < GOOD):
        raise Refusal(Reason.TWO_PAGES)
    if intake.fault:
        is_ocr_debris = intake.document.scanned_pages and intake.fault in _OF_THE_READING
        raise Refusal(Reason.NO_TEXT if is_ocr_debris else intake.fault)
    return intake


def _from_its_pictures(layer: Intake) -> Intake | None:
    """A PDF's pages may be legible where its text layer is not. Two pages show it: a Russian book stays Russian."""
    read_pictures = layer.document.read_pictures
    try:
        if read_pictures and Intake.of(read_pictures(_PAGES_TRIED)).legibility > max(layer.legibility + 0.1, 0.6):
            return Intake.of(read_pictures(None))
    except Refusal:  # no Tesseract, or nothing legible: the text layer's own fault is the truer cause
        pass
    return None


def joined(pages: Sequence[Document], photos: int, unread: int) -> Document:
    """The photos of one text's pages."""
    if not pages:
        raise Refusal(Reason.NO_TEXT)
    text, is_spread = "".join(page.text for page in pages), any(page.is_small_spread for page in pages)
    return Document(text, (len(pages), photos), unread, is_spread)
