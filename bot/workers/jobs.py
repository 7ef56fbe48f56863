"""What the worker processes run. Only this module's imports are loaded there, so it imports no Telegram."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from bot.state.added_books import AddedBooks
from bot.verdict import Verdict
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


def assess_source(folder: Path, source: str | Sequence[bytes]) -> Verdict:
    found = assess(source, _model(folder), explained=True)
    explanation = json.dumps(found.explanation and found.explanation.to_json(), ensure_ascii=False)
    return Verdict(found.report, work=found.adult_work, scanned_pages=found.scanned_pages, explanation_json=explanation)


def grade_shelf(folder: Path) -> dict[str, Report]:
    return {name: grade(work.book().digest, _model(folder)) for name, work in shelf().items()}


@dataclass(frozen=True)
class Inspection:
    book: Book
    title_page_grades: list[int]
    duplicate: str | None
    is_read_whole: bool


def inspect_textbook(added: AddedBooks, name: str, data: bytes) -> Inspection:
    document = read(data)
    text = parse(document.text)
    screen(text)
    book = Book.of(name, text)
    duplicate = book.duplicate_among(added.corpus())
    pages_read, pages = document.scanned_pages or (1, 1)
    return Inspection(book, title_page_grades(text.source), duplicate.name if duplicate else None, pages_read == pages)


def draw(chart: str, *arguments: Any, **words: str) -> bytes:
    from core.export import charts  # matplotlib takes 40 MB: only a process that draws should load it

    picture: bytes = getattr(charts, chart)(*arguments, **{name: str(word) for name, word in words.items()})
    return picture
