"""From digests to a model."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from core.arrays import Ints
from core.corpus.book import Book
from core.corpus.names import SECONDARY_GRADES, CorpusError
from core.model.model import Model
from core.training.curriculum import fit_curriculum
from core.training.estimator import EstimatorTrainer
from core.training.norms import fit_norms
from core.training.paper import PaperTrainer


class Trainer:
    def __init__(self, books: Sequence[Book]) -> None:
        self.books = sorted(books, key=lambda book: (book.label.grade, book.name))
        self._is_secondary = np.array([book.label.grade in SECONDARY_GRADES for book in self.books], dtype=np.bool_)
        if len({book.label.grade for book in self.books} & set(SECONDARY_GRADES)) < 2:
            raise CorpusError("training needs books of at least two grades from 5 to 11")
        self._estimator = EstimatorTrainer(self.books)
        self._paper = PaperTrainer(self.books)

    @cached_property
    def model(self) -> Model:
        version = hashlib.sha256()
        for book in self.books:
            version.update(book.name.encode() + book.digest.keys.tobytes() + book.digest.run_hashes.tobytes())
        rows = np.arange(len(self.books))
        estimator = self._estimator.fit(rows)
        version.update(f"{len(estimator.keys)} {estimator.intercept:.3f} {estimator.margins.round(2)}".encode())
        return Model(
            version=version.hexdigest()[:8],
            unseen_levels=self._unseen_levels(),
            estimator=estimator,
            paper=self._paper.fit(rows[self._is_secondary]),
            curriculum=fit_curriculum(self.books),
            norms=fit_norms(self.books),
        )

    def courses(self) -> Iterator[tuple[list[Book], Ints]]:
        """The books of each course of grades 5–11, and the rows of all the other books."""
        labels = [book.label.course for book in self.books]
        for course in sorted({label for label in labels if label[0] in SECONDARY_GRADES}):
            inside = np.array([label == course for label in labels])
            yield [self.books[row] for row in inside.nonzero()[0]], (~inside).nonzero()[0]

    def model_of(self, rows: Ints) -> Model:
        """A model that has met only these books, and that finds no text in them: it must estimate."""
        paper = self._paper.fit(rows[self._is_secondary[rows]])
        return replace(self.model, estimator=self._estimator.fit(rows), paper=paper, curriculum=fit_curriculum([]))

    def _unseen_levels(self) -> dict[str, float]:
        levels: dict[str, float] = {}
        for books, others in self.courses():
            estimator = self._estimator.fit(others, lengths=())
            levels |= {book.name: round(estimator.level(book.digest), 2) for book in books}
        return levels
