"""Indexing the textbooks' passages, and the outlines of the courses that have no textbook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from sklearn.preprocessing import normalize

from core import resources
from core.arrays import Flags, Floats, Keys
from core.corpus.book import Book
from core.corpus.names import BookName, Course
from core.corpus.sections import Section
from core.digest import Digest
from core.model.level import LAST_GRADE
from core.model.topics import WEIGHT_STEPS, Topics, terms
from core.text.pipeline import parse
from core.training.tables import sparse_table

_PASSAGE_WORDS = 250
_MOST_PASSAGES = 0.2  # a term in more of them says nothing of a topic
_IDF_POWER = 1.25
_LONGEST_SECTION = 8  # pages; in a longer one the passage's own pages are given


@dataclass(frozen=True)
class _Passage:
    book: str
    title: str
    pages: tuple[int, int]
    keys: Keys
    uses: Floats


class TopicTrainer:
    """Counts each passage's terms once, so that many subsets of the books can be indexed cheaply."""

    def __init__(self, books: Sequence[Book]) -> None:
        passages = [*(passage for book in books for passage in _passages(book)), *_outlines(books)]
        self._keys, self._uses = sparse_table([(passage.keys, passage.uses) for passage in passages])
        self._books, self._book_rows = np.unique([passage.book for passage in passages], return_inverse=True)
        self._titles, self._title_rows = np.unique([passage.title for passage in passages], return_inverse=True)
        self._pages = np.array([passage.pages for passage in passages])

    def fit(self, without: Course | None = None) -> Topics:
        labels = [BookName.parse(book) for book in self._books.tolist()]
        used: Flags = np.array([label.course != without for label in labels])[self._book_rows]
        uses = self._uses[used]
        holders = np.bincount(uses.indices, minlength=len(self._keys))
        idf = np.log(uses.shape[0] / holders.clip(1)) ** _IDF_POWER * (holders <= _MOST_PASSAGES * uses.shape[0])
        first_grades = np.full(len(self._keys), LAST_GRADE, dtype=np.uint8)
        grades = np.array([label.grade for label in labels], dtype=np.uint8)[self._book_rows[used]]
        np.minimum.at(first_grades, uses.indices, grades.repeat(np.diff(uses.indptr)))

        uses.data = (1 + np.log(uses.data)) * idf[uses.indices]
        uses.eliminate_zeros()
        postings = normalize(uses).tocsc()[:, holders > 0]
        return Topics(
            keys=self._keys[holders > 0],
            idf=idf[holders > 0],
            first_grades=first_grades[holders > 0],
            starts=postings.indptr.astype(np.intp),
            passages=postings.indices.astype(np.min_scalar_type(uses.shape[0])),
            weights=np.round(postings.data * WEIGHT_STEPS).astype(np.uint8),
            books=self._books.tolist(),
            titles=self._titles.tolist(),
            passage_books=self._book_rows[used],
            passage_titles=self._title_rows[used],
            passage_pages=self._pages[used],
        )


def _passages(book: Book) -> Iterator[_Passage]:
    """A reader is indexed too: a story finds its nearest passages there, and so is placed nowhere."""
    has_lessons = book.sections and not book.label.is_reader
    sections = book.sections if has_lessons else (Section(0, len(book.digest), ""),)
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        title = Digest.of(parse(section.title))
        count = max(round((section.stop - section.start) / _PASSAGE_WORDS), 1)
        whole = _pages_of(book, section, following)
        for start, stop in pairwise(np.linspace(section.start, section.stop, count + 1).astype(int).tolist()):
            own = book.page_at(start), book.page_at(stop - 1)
            is_inside = whole[0] <= own[0] <= own[1] <= whole[1]
            pages = whole if whole[0] and (whole[1] - whole[0] < _LONGEST_SECTION or not is_inside) else own
            pages = pages if 0 < pages[0] <= pages[1] else (0, 0)
            yield _passage(book.name, section.title, pages, book.digest.part(start, stop), title)


def _pages_of(book: Book, section: Section, following: Section | None) -> tuple[int, int]:
    """Where the pages print no numbers, the table of contents still says where the next lesson begins."""
    first = section.page or book.page_at(section.start)
    by_contents = following.page - 1 if following and following.page and following.start == section.stop else 0
    last = book.page_at(section.stop - 1)
    is_believed = last >= first and (not by_contents or last <= by_contents + 1)
    return first, last if is_believed else max(by_contents, first)


def _outlines(books: Sequence[Book]) -> Iterator[_Passage]:
    """A textbook of the course replaces its outline; one that is another part of the course does not."""
    for row in resources.table("outlines.tsv"):
        outline = BookName.parse(row["course"])
        same_course = (book.label for book in books if book.label.course == outline.course)
        if not any(None in (label.part, outline.part) or label.part == outline.part for label in same_course):
            digests = (Digest.of(parse(text)) for text in (f"{row['section']}, {row['terms']}", row["section"]))
            yield _passage(outline.name, row["section"], (0, 0), *digests)


def _passage(book: str, title: str, pages: tuple[int, int], *digests: Digest) -> _Passage:
    keys, uses = zip(*map(terms, digests), strict=True)
    return _Passage(book, title, pages, np.concatenate(keys), np.concatenate(uses))
