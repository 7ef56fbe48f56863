"""The whole path for one input: bytes → text → digest → report, and the explanation if it is wanted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from core.digest import Digest
from core.grading.report import Report, grade
from core.grading.screening import screen
from core.model.model import Model
from core.reading import Document, read
from core.refusal import Reason, Refusal
from core.text.pipeline import parse

if TYPE_CHECKING:
    from core.explaining.explanation import Explanation


@dataclass(frozen=True)
class Assessment:
    report: Report
    scanned_pages: tuple[int, int] | None
    explanation: "Explanation | None"


def assess(source: str | Sequence[bytes], model: Model, explained: bool = False) -> Assessment:
    """Grade a typed text, one file, or the photos of one text's pages."""
    document = Document(source) if isinstance(source, str) else _read_together(source)
    text = parse(document.text)
    try:
        screen(text)
    except Refusal as refusal:
        if document.scanned_pages and refusal.reason in (Reason.GARBLED, Reason.FRAGMENTS):
            raise Refusal(Reason.NO_TEXT) from None
        raise
    digest = Digest.of(text)
    explanation = None
    if explained:
        from core.explaining.explanation import explain  # a plain verdict starts faster without it

        explanation = explain(text, digest, model, scanned=bool(document.scanned_pages))
    return Assessment(grade(digest, model), document.scanned_pages, explanation)


def _read_together(files: Sequence[bytes]) -> Document:
    if len(files) == 1:
        return read(files[0])
    pages = []
    for file in files:
        try:
            pages.append(read(file).text)
        except Refusal as refusal:
            if refusal.reason is not Reason.NO_TEXT:
                raise
    if not pages:
        raise Refusal(Reason.NO_TEXT)
    return Document("\f".join(pages), (len(pages), len(files)))
