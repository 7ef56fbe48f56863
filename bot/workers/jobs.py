"""What the worker processes run. Only this module's imports are loaded there, so it imports no Telegram."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from bot.state.added_books import AddedBooks
from core.assessment import assess
from core.corpus.book import Book
from core.corpus.shelf import shelf
from core.grading.report import Report, grade
from core.grading.screening import screen
from core.model.model import Model
from core.reading import read
from core.text.grades import title_page_grades
from core.text.pipeline import parse

_model = lru_cache(maxsize=1)(Model.load)


def load_model(folder: Path) -> None:
    _model(folder)


def assess_source(folder: Path, source: str | Sequence[bytes]) -> tuple[Report, tuple[int, int] | None, str]:
    assessment = assess(source, _model(folder), explained=True)
    explanation = assessment.explanation and assessment.explanation.to_json()
    return assessment.report, assessment.scanned_pages, json.dumps(explanation, ensure_ascii=False)


def grade_shelf(folder: Path) -> dict[str, Report]:
    return {name: grade(work.digest(), _model(folder)) for name, work in shelf().items()}


def inspect_textbook(added: AddedBooks, name: str, data: bytes) -> tuple[Book, list[int], str | None]:
    """The digest, the grades on the title page, and the name of the book that it duplicates, if one does."""
    text = parse(read(data).text)
    screen(text)
    book = Book.of(name, text)
    duplicate = book.duplicate_among(added.corpus())
    return book, title_page_grades(text.source), duplicate.name if duplicate else None


def draw(chart: str, *arguments: Any, **words: str) -> bytes:
    from core.export import charts  # matplotlib takes 40 MB: only a process that draws should load it

    picture: bytes = getattr(charts, chart)(*arguments, **{name: str(word) for name, word in words.items()})
    return picture
