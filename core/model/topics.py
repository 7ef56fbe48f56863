"""Where a topic is taught: the paper's TF–IDF and cosine, over the textbooks' passages instead of whole books."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints, Keys, distinct, look_up, scramble, spans
from core.corpus.names import BookName
from core.digest import Digest
from core.model.level import PRIMARY

WEIGHT_STEPS = 255  # a passage's weights are kept as single bytes

_TERM_LETTERS = 6  # most of an Uzbek word's forms share these
_STRONGEST_TERMS = 80  # of a text; the others cost time and change nothing
_VOTERS = 20
_VOTE_POWER = 4  # one close passage outweighs many distant ones
_COVERING_PASSAGES = 4


def terms(digest: Digest) -> tuple[Keys, Floats]:
    """Sorted keys, and how often each is used."""
    used = digest.vocabulary.longer_than(2) & (digest.counts > 0)
    keys = scramble(digest.vocabulary.heads(_TERM_LETTERS)[used])
    firsts, rows = distinct(keys)
    return keys[firsts], np.bincount(rows, digest.counts[used], len(firsts)).astype(np.float64)


@dataclass(frozen=True)
class TextbookPlace:
    book: str
    grade: int
    pages: tuple[int, int] | None
    section: str | None


@dataclass(frozen=True)
class Candidate:
    """One course's claim to a text."""

    place: TextbookPlace
    share: float  # of the nearest passages' votes
    cosine: float  # of its nearest passage
    coverage: float  # how much of the text's weight lies in terms that its nearest passages have
    advanced: float  # how much of that lies in terms that primary school does not meet


@dataclass(frozen=True)
class Topics:
    keys: Keys  # (terms,) sorted
    idf: Floats  # (terms,) 0 for a term that is everywhere
    first_grades: NDArray[np.uint8]  # (terms,)
    starts: Ints  # (terms + 1,) each term's span in the two arrays below
    passages: NDArray[np.unsignedinteger]  # (postings,)
    weights: NDArray[np.uint8]  # (postings,)
    books: list[str]
    titles: list[str]
    passage_books: Ints  # (passages,)
    passage_titles: Ints  # (passages,)
    passage_pages: Ints  # (passages, 2) 0 where unknown

    def candidates(self, digest: Digest) -> Iterator[Candidate]:
        """The courses whose passages are nearest to the text, the most voted for first."""
        rows, query = self._query(digest)
        postings, of_term = spans(self.starts[rows], self.starts[rows + 1])
        passages = self.passages[postings]
        cosines = np.bincount(passages, self.weights[postings] * query[of_term], _VOTERS + 1) / WEIGHT_STEPS
        voters = np.argpartition(-cosines, _VOTERS)[:_VOTERS]
        voters = voters[np.lexsort((voters, -cosines[voters]))][: np.count_nonzero(cosines[voters])]
        courses = self._courses[self.passage_books[voters]]
        votes = np.bincount(courses, cosines[voters] ** _VOTE_POWER)
        for course in (-votes).argsort(kind="stable")[: np.count_nonzero(votes)]:
            nearest = voters[courses == course][:_COVERING_PASSAGES]
            is_near = np.zeros(len(cosines), dtype=np.bool_)
            is_near[nearest] = True
            covered = query**2 * (np.bincount(of_term[is_near[passages]], minlength=len(rows)) > 0)
            yield Candidate(
                place=self.place(nearest[0]),
                share=float(votes[course] / votes.sum()),
                cosine=float(cosines[nearest[0]]),
                coverage=float(covered.sum()),
                advanced=float(covered @ (self.first_grades[rows] > PRIMARY) / covered.sum()),
            )

    def advanced_share(self, digest: Digest) -> float:
        """How much of the text's weight lies in terms that only secondary textbooks have."""
        rows, query = self._query(digest)
        return float(query**2 @ (self.first_grades[rows] > PRIMARY))

    def place(self, passage: int) -> TextbookPlace:
        book, (first, last) = self.books[self.passage_books[passage]], self.passage_pages[passage].tolist()
        title = self.titles[self.passage_titles[passage]]
        return TextbookPlace(book, BookName.parse(book).grade, (first, last) if first else None, title or None)

    def _query(self, digest: Digest) -> tuple[Ints, Floats]:
        """Rows and weights. A term that no textbook has matches nothing, and so lowers every cosine."""
        keys, uses = terms(digest)
        rows, known = look_up(self.keys, keys)
        idf = np.full(len(keys), self.idf.max(initial=0))
        idf[known] = self.idf[rows[known]]
        weights = (1 + np.log(uses)) * idf
        weights /= np.linalg.norm(weights) or 1
        strongest = (-weights * known).argsort(kind="stable")[
            : min(_STRONGEST_TERMS, np.count_nonzero(weights * known))
        ]
        return rows[strongest], weights[strongest]

    @cached_property
    def _courses(self) -> Ints:
        return np.unique([str(BookName.parse(book).course) for book in self.books], return_inverse=True)[1]
