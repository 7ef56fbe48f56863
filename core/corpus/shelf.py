"""Well-known works that can be asked about by title. Each is a digest, so the model in use gives its verdict."""

from dataclasses import dataclass
from functools import cache

from core import resources
from core.corpus.book import SUFFIX, Book

AUDIENCES = ("child", "teen", "adult", "classic")
FOLDER = "shelf"


@dataclass(frozen=True)
class Work:
    name: str
    audience: str
    title: str
    author: str
    title_cyrillic: str
    author_cyrillic: str
    also_called: str | None  # other titles, parted by ";"

    @property
    def is_for_the_young(self) -> bool:
        return self.audience in ("child", "teen")

    def book(self) -> Book:
        return Book.load(resources.DATA / FOLDER / (self.name + SUFFIX))


@cache
def shelf() -> dict[str, Work]:
    return {row["name"]: Work(**row) for row in resources.table("shelf.tsv")}
