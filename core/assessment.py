"""The whole path for one input: bytes → text → digest → report, and the explanation if it is wanted."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from core.digest import Digest
from core.explaining.explanation import Explanation, explain
from core.grading.adult_works import adult_work
from core.grading.report import Report, grade
from core.grading.screening import screen
from core.limits import OCR_SECONDS
from core.model.model import Model
from core.reading import Document, read
from core.refusal import Reason, Refusal
from core.text.pipeline import parse


@dataclass(frozen=True)
class Assessment:
    report: Report
    scanned_pages: tuple[int, int] | None
    explanation: Explanation | None = None
    adult_work: str | None = None  # looked for only along with the explanation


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
    report = grade(digest, model)
    if not explained:
        return Assessment(report, document.scanned_pages)
    explanation = explain(text, digest, model, scanned=bool(document.scanned_pages))
    return Assessment(
        report, document.scanned_pages, explanation, adult_work(digest) if report.basis == "estimate" else None
    )


def _read_together(files: Sequence[bytes]) -> Document:
    if len(files) == 1:
        return read(files[0])
    pages, deadline = [], time.monotonic() + OCR_SECONDS
    for file in files:
        if time.monotonic() > deadline:
            break
        try:
            pages.append(read(file).text)
        except Refusal as refusal:
            if refusal.reason not in (Reason.NO_TEXT, Reason.TOO_SLOW):
                raise
    if not pages:
        raise Refusal(Reason.NO_TEXT)
    return Document("\f".join(pages), (len(pages), len(files)))
