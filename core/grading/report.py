"""The verdict. The bot, the command and the evaluation all get it from `grade`."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from core.corpus.names import BookName
from core.digest import Digest
from core.grading.themes import find_themes
from core.model.curriculum import Match
from core.model.estimator import PRIMARY, nearest_grade
from core.model.model import Model
from core.model.paper import Methods

_REFERENCES = 3
_GRAMMAR = "onatili"
_LONGEST_EXERCISE = 600  # words


@dataclass(frozen=True)
class Reference:
    book: str
    grade: int
    subject: str
    similarity: float


@dataclass(frozen=True)
class Excerpt:
    book: str
    grade: int
    pages: tuple[int, int] | None
    words: int
    holds_most: bool


@dataclass(frozen=True)
class Report:
    words: int
    script: str
    grade: int
    range: tuple[int, int]
    level: float
    basis: Literal["estimate", "textbook"]
    methods: Methods
    references: tuple[Reference, ...]
    excerpts: tuple[Excerpt, ...]
    themes: tuple[str, ...]
    model: str

    @property
    def is_primary(self) -> bool:
        """An estimated 4 stands for all the primary grades; a textbook's 4 does not."""
        return self.basis == "estimate" and self.grade == PRIMARY

    @property
    def difficulty(self) -> tuple[int, float]:
        """Sorts reports from the easiest to the hardest."""
        return self.grade, self.level

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Report":
        nested: dict[str, Any] = {
            "range": tuple(fields["range"]),
            "methods": Methods(**fields["methods"] | {"cosine": tuple(fields["methods"]["cosine"])}),
            "references": tuple(Reference(**reference) for reference in fields["references"]),
            "excerpts": tuple(
                Excerpt(**excerpt | {"pages": excerpt["pages"] and tuple(excerpt["pages"])})
                for excerpt in fields["excerpts"]
            ),
            "themes": tuple(fields["themes"]),
        }
        return cls(**fields | nested)


def grade(digest: Digest, model: Model) -> Report:
    level = round(model.estimator.level(digest), 2)
    methods, similarities = model.paper.classify(digest)
    closest = [(BookName.parse(model.paper.books[row]), row) for row in (-similarities).argsort()[:_REFERENCES]]
    matches = model.curriculum.find(digest)
    taught_in = _grades_that_teach_it(matches, len(digest))
    return Report(
        words=len(digest),
        script=digest.script,
        grade=min(taught_in, default=nearest_grade(level)),
        range=(min(taught_in), max(taught_in)) if taught_in else model.estimator.grade_range(level, len(digest)),
        level=level,
        basis="textbook" if taught_in else "estimate",
        methods=methods,
        references=tuple(
            Reference(book.name, book.grade, book.subject, round(float(similarities[row]), 3)) for book, row in closest
        ),
        excerpts=tuple(
            Excerpt(match.book, BookName.parse(match.book).grade, match.pages, match.words, match.holds_most)
            for match in matches
        ),
        themes=find_themes(digest, [match for match in matches if match.holds_most and taught_in]),
        model=model.version,
    )


def _grades_that_teach_it(matches: list[Match], length: int) -> list[int]:
    books = [BookName.parse(match.book) for match in matches if match.holds_most]
    # Grammar books set easy texts as exercises, such as a fable in grade 8: that says nothing of the text.
    if length <= _LONGEST_EXERCISE and all(book.subject == _GRAMMAR for book in books):
        return []
    return [book.grade for book in books]
