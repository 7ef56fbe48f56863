"""The answer about one text. The bot, the command and the evaluation all get it from `grade`."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from core.catalogue.works import Work
from core.corpus.names import BookName
from core.digest import Digest
from core.grading.placing import Placement, place
from core.grading.themes import find_themes, theme_names
from core.model.curriculum import Match
from core.model.level import LAST_GRADE, Estimate, nearest_grade
from core.model.model import Model
from core.model.paper import Methods
from core.model.topics import TextbookPlace

Basis = Literal["textbook", "catalogue", "topic", "estimate"]

_REFERENCES = 3
_LONGEST_EXERCISE = 600  # words
_YEARS_OF_INTEREST = 2  # how long a book for the young stays right for them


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
class KnownWork:
    """What the catalogue said of the work when the text was graded."""

    title: str
    author: str
    audience: str
    from_grade: int
    adults_only: bool
    themes: tuple[str, ...]
    key: str

    @classmethod
    def of(cls, work: Work) -> "KnownWork":
        assert work.from_grade, "only whole books are graded by the catalogue"
        return cls(work.title, work.author, work.audience, work.from_grade, work.adults_only, work.themes, work.key)

    @property
    def needs_care(self) -> bool:
        """Then it is never plainly approved."""
        return bool(self.themes) or self.audience == "adult"

    @property
    def range(self) -> tuple[int, int]:
        years = _YEARS_OF_INTEREST if self.audience in ("child", "teen") else LAST_GRADE
        return self.from_grade, min(self.from_grade + years, LAST_GRADE)


@dataclass(frozen=True)
class Report:
    words: int
    script: str
    grade: int
    range: tuple[int, int]
    level: float
    basis: Basis
    methods: Methods
    references: tuple[Reference, ...]
    excerpts: tuple[Excerpt, ...]
    topics: tuple[TextbookPlace, ...]
    topic_is_sure: bool
    work: KnownWork | None
    themes: tuple[str, ...]
    model: str
    scanned_pages: tuple[int, int] | None = None  # pages read by OCR, and pages in all
    unread_pages: int = 0
    poor_copy: bool = False

    @property
    def difficulty(self) -> tuple[int, float]:
        """Sorts reports from the easiest to the hardest."""
        return self.grade, self.level

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Report":
        fields = _with_tuples(stored)
        nested: dict[str, Any] = {
            "methods": Methods(**fields["methods"]),
            "references": tuple(Reference(**reference) for reference in fields["references"]),
            "excerpts": tuple(Excerpt(**excerpt) for excerpt in fields["excerpts"]),
            "topics": tuple(TextbookPlace(**topic) for topic in fields["topics"]),
            "work": fields["work"] and KnownWork(**fields["work"]),
        }
        return cls(**fields | nested)


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _with_tuples(item) for name, item in value.items()}
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value


def grade(digest: Digest, model: Model, work: Work | None = None) -> Report:
    estimate = model.scale.estimate(digest)
    matches = model.curriculum.find(digest)
    textbooks = own_textbooks(matches, len(digest))
    known = KnownWork.of(work) if work else None
    placement = Placement() if textbooks or work else place(digest, estimate.level, model.topics)
    basis, given, span = _recommend(textbooks, known, placement, estimate)
    methods, similarities = model.paper.classify(digest)
    closest = [(BookName.parse(model.paper.books[row]), row) for row in (-similarities).argsort()[:_REFERENCES]]
    themes = [*find_themes(digest, textbooks), *(known.themes if known and not textbooks else ())]
    return Report(
        words=len(digest),
        script=digest.script,
        grade=given,
        range=span,
        level=round(estimate.level, 2),
        basis=basis,
        methods=methods,
        references=tuple(
            Reference(book.name, book.grade, book.subject, round(float(similarities[row]), 3)) for book, row in closest
        ),
        excerpts=tuple(
            Excerpt(match.book, BookName.parse(match.book).grade, match.pages, match.words, match.holds_most)
            for match in matches
        ),
        topics=placement.places,
        topic_is_sure=placement.is_sure,
        work=known,
        themes=theme_names(themes),
        model=model.version,
    )


def _recommend(
    textbooks: list[Match], work: KnownWork | None, placement: Placement, estimate: Estimate
) -> tuple[Basis, int, tuple[int, int]]:
    """What is known goes before what is estimated."""
    if grades := [BookName.parse(match.book).grade for match in textbooks]:
        return "textbook", min(grades), (min(grades), max(grades))
    if work:
        return "catalogue", work.from_grade, work.range
    if placement.range:
        return "topic", placement.places[0].grade, placement.range
    return "estimate", nearest_grade(round(estimate.level, 2)), estimate.range


def own_textbooks(matches: list[Match], length: int) -> list[Match]:
    """Those that hold most of the text, and so give it its grade."""
    holders = [match for match in matches if match.holds_most]
    # Grammar books set easy texts as exercises, such as a fable in grade 8: that says nothing of the text.
    is_an_exercise = length <= _LONGEST_EXERCISE and all(BookName.parse(match.book).is_grammar for match in holders)
    return [] if is_an_exercise else holders
