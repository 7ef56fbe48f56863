"""The entries of `data/catalogue`, and those that an admin has added or corrected."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby

from core import resources
from core.corpus.names import GRADES, BookName
from core.errors import UserError
from core.text.mentions import THEMES
from core.text.transliteration import folded

AUDIENCES = ("child", "teen", "adult", "classic")
GENRES = (
    *("tale", "adventure", "fantasy", "detective", "historical", "humour", "novel"),
    *("stories", "poetry", "drama", "memoir", "religion", "self-help", "science"),
)
SHORT_GENRES = ("tale", "stories", "poetry", "humour")
COLUMNS = ("title", "author", "other_titles", "genre", "audience", "from_grade", "themes", "about", "text", "level")
ADULTS = "adults"  # in `from_grade`: for no school grade
FOLK = "Xalq og‘zaki ijodi"

_EDITION_NOTE = re.compile(r" \(.*\)$")

folded_name = lru_cache(maxsize=8192)(folded)


class EntryError(UserError):
    def __init__(self, title: str, column: str) -> None:
        super().__init__(f"the catalogue's entry for “{title}” has a wrong {column}")
        self.column = column


@dataclass(frozen=True)
class Printing:
    """A piece that an official reader prints."""

    book: str
    part: str  # the volume, where the book's name does not say
    pages: tuple[int, int]
    title: str
    author: str
    is_whole: bool
    form: str = ""  # prose, verse, drama or sayings

    @property
    def grade(self) -> int:
        return BookName.parse(self.book).grade


@dataclass(frozen=True)
class Work:
    title: str
    author: str
    other_titles: tuple[str, ...] = ()
    # The model-labelled part. A work that only the readers know has none of it.
    genre: str = ""
    audience: str = ""
    from_grade: int | None = None
    adults_only: bool = False
    themes: tuple[str, ...] = ()
    about: str = ""
    text: str = ""  # the name of its fingerprint
    level: float | None = None
    by_admin: bool = False
    printings: tuple[Printing, ...] = ()

    @classmethod
    def from_row(cls, row: Mapping[str, str]) -> "Work":
        grade, themes = row["from_grade"].strip(), row["themes"].split()
        checks = {
            "title": bool(folded_name(row["title"])),
            "author": not row["author"] or bool(re.search(r"[a-z]{2}", folded(row["author"]))),
            "genre": row["genre"] in (*GENRES, ""),
            "audience": row["audience"] in AUDIENCES,
            "from_grade": grade == ADULTS or (grade.isdecimal() and int(grade) in GRADES),
            "themes": set(themes) <= set(THEMES),
        }
        for column, is_right in checks.items():
            if not is_right:
                raise EntryError(row["title"], column)
        return cls(
            row["title"],
            row["author"],
            tuple(filter(None, map(str.strip, row["other_titles"].split(";")))),
            row["genre"],
            row["audience"],
            GRADES[-1] if grade == ADULTS else int(grade),
            grade == ADULTS,
            tuple(theme for theme in THEMES if theme in themes),
            row["about"],
            row["text"],
            float(row["level"]) if row["level"] else None,
        )

    def to_row(self) -> dict[str, str]:
        grade = ADULTS if self.adults_only else self.from_grade
        values = (self.title, self.author, ";".join(self.other_titles), self.genre, self.audience, grade)
        rest = (" ".join(self.themes), self.about, self.text, self.level)
        return {column: str(value or "") for column, value in zip(COLUMNS, (*values, *rest), strict=True)}

    @cached_property
    def key(self) -> str:
        """Short enough for a button, and the same however title and author are spelled."""
        return hashlib.sha256(f"{folded_name(self.title)}|{folded_name(self.author)}".encode()).hexdigest()[:10]

    @property
    def titles(self) -> list[str]:
        return list(dict.fromkeys([self.title, _EDITION_NOTE.sub("", self.title), *self.other_titles]))

    @property
    def reader_grades(self) -> tuple[int, ...]:
        """The grades whose readers print it whole."""
        return tuple(sorted({piece.grade for piece in self.printings if piece.is_whole}))

    @property
    def is_collection(self) -> bool:
        return self.title.endswith("(to‘plam)")

    @property
    def is_for_the_young(self) -> bool:
        return self.audience in ("child", "teen") and not self.adults_only


def read_works(added: Iterable[Work] = ()) -> list[Work]:
    """The whole books, each with what the readers print of it; then the readers' other works."""
    books = {work.key: work for work in map(Work.from_row, resources.table("catalogue/books.tsv"))}
    books |= {work.key: replace(work, by_admin=True) for work in added}
    # A collection takes only those pieces that no work of its own claims.
    by_title = {
        (folded_name(title), folded_name(work.author)): work
        for work in sorted(books.values(), key=lambda work: not work.is_collection)
        for title in work.titles
        if title == work.title or not work.is_collection
    }
    printed: dict[Work, list[Printing]] = {}
    for printing, whole in _printings():
        for title in filter(None, {printing.title, whole}):
            work = by_title.get((folded_name(title), folded_name(printing.author)), Work(title, printing.author))
            is_whole = printing.is_whole and title == printing.title
            printed.setdefault(work, []).append(replace(printing, is_whole=is_whole))
    with_printings = {work: _as_printed(work, _joined(own)) for work, own in printed.items()}
    return list(({work: work for work in books.values()} | with_printings).values())


def _as_printed(work: Work, printings: tuple[Printing, ...]) -> Work:
    """The work with its printings. What a reader prints whole suits that grade, whatever our own opinion was."""
    work = replace(work, printings=printings)
    if work.from_grade and work.reader_grades and not work.by_admin:
        return replace(work, from_grade=min(work.from_grade, *work.reader_grades), adults_only=False)
    return work


def reader_contents(grade: int, page: int = 0) -> list[Printing]:
    """What the grade's readers print: on this page, if one is given."""
    pieces = (piece for piece, _ in _printings() if piece.grade == grade)
    return [piece for piece in pieces if not page or piece.pages[0] <= page <= piece.pages[1]]


def _printings() -> Iterable[tuple[Printing, str]]:
    """With each, the title of the work that it is taken from, if it has a heading of its own."""
    for row in resources.table("catalogue/readers.tsv"):
        pages = int(row["first_page"]), int(row["last_page"])
        is_whole = row["extent"] == "whole"
        printing = Printing(row["book"], row["part"], pages, row["title"], row["author"], is_whole, row["form"])
        yield printing, row["excerpt_of"]


def _joined(printings: list[Printing]) -> tuple[Printing, ...]:
    """Several pieces of one work that follow each other in a reader are one place in it."""
    joined: list[Printing] = []
    for _, pieces in groupby(printings, lambda printing: (printing.book, printing.part)):
        first, *others = pieces
        for piece in others:
            if piece.pages[0] > first.pages[1] + 3:
                joined.append(first)
                first = piece
            first = replace(first, pages=(first.pages[0], max(first.pages[1], piece.pages[1])))
        joined.append(first)
    return tuple(joined)
