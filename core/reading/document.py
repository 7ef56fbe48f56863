"""What every reader gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    """Raw text. A line feed parts paragraphs, cells and lines; a form feed ends each page, where pages are known."""

    text: str
    scanned_pages: tuple[int, int] | None = None
    """Pages read by OCR, and pages in all."""
