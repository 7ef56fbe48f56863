"""Fitting the reading level: ridge regression on whole books, with every choice made on held-out courses."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge

from core.arrays import Flags, Floats, Ints, Keys, look_up
from core.corpus.book import Book
from core.corpus.names import SECONDARY_GRADES
from core.limits import MIN_WORDS
from core.model.estimator import LAST_GRADE, PRIMARY, Estimator, features

CALIBRATED_LENGTHS = (MIN_WORDS, 100, 300, 1000, 5000)
_SAMPLES_PER_BOOK = 10
_PENALTIES = (0.003, 0.03, 0.3)  # relative to the variance between books
# A feature of only a few books is their topic, their author's habit or their PDF's defect.
_FEWEST_BOOKS = 5
_STRETCH_LIMITS = (1.0, 2.0)  # the ratio of two spreads is wild in a corpus of a few books
_COVERAGE = 0.83  # above the promised 80%, because a few dozen courses estimate a quantile only roughly


class EstimatorTrainer:
    """Counts each book's features once, so that many subsets of the books can be fitted cheaply."""

    def __init__(self, books: Sequence[Book]) -> None:
        self._grades = np.array([book.label.grade for book in books], dtype=np.float64)
        self._courses = np.unique([str(book.label.course) for book in books], return_inverse=True)[1]
        self._sizes = np.array([len(book.digest) for book in books])
        self._fewest_books = min(_FEWEST_BOOKS, 1 + len(books) // 10)
        counted = [features(book.digest) for book in books]
        keys, book_counts = np.unique(np.concatenate([keys for keys, _ in counted]), return_counts=True)
        self._keys = keys[book_counts >= self._fewest_books]  # no subset of the books could keep the others
        self._chances = self._matrix(counted).toarray()  # (books, features)
        self._samples = [
            {
                length: self._matrix([features(sample) for sample in book.digest.samples(length, _SAMPLES_PER_BOOK)])
                for length in CALIBRATED_LENGTHS
            }
            for book in books
        ]

    def fit(self, rows: Ints, lengths: Sequence[int] = CALIBRATED_LENGTHS) -> Estimator:
        """Fit on these books alone: the others touch neither vocabulary, weights nor calibration."""
        grades, courses = self._grades[rows], self._courses[rows]
        vectors = self._chances[rows]
        kept = np.count_nonzero(vectors, axis=0) >= self._fewest_books
        vectors *= kept
        vectors /= np.sqrt(np.maximum(vectors.sum(axis=1, keepdims=True), 1))
        gram = vectors @ vectors.T
        scored = grades >= SECONDARY_GRADES.start

        candidates = [_HeldOut(gram, grades, courses, scored, penalty) for penalty in _PENALTIES]
        best = min(candidates, key=lambda candidate: candidate.error)
        misses = self._sample_misses(rows, scored, kept, best, vectors, lengths) if lengths else {}
        misses[float(np.median(self._sizes[rows]))] = np.abs(np.clip(best.levels, PRIMARY, LAST_GRADE) - grades)[scored]
        # Rounding to a whole grade already reaches half a grade.
        margins = np.array([max(np.quantile(misses[length], _COVERAGE) - 0.5, 0) for length in sorted(misses)])

        ridge = Ridge(alpha=best.alpha, copy_X=False).fit(vectors, grades)
        return Estimator(
            keys=self._keys[kept],
            weights=ridge.coef_[kept] * best.stretch,
            intercept=float(ridge.intercept_ * best.stretch + best.shift),
            lengths=np.array(sorted(misses)),
            margins=np.maximum.accumulate(margins[::-1])[::-1],
        )

    def _sample_misses(
        self, rows: Ints, scored: Flags, kept: Flags, held_out: "_HeldOut", vectors: Floats, lengths: Sequence[int]
    ) -> dict[float, Floats]:
        """For each length, how far the samples of each book fall from its grade when its course is left out."""
        weights = held_out.duals @ vectors  # (books, features)
        mask = kept.astype(np.float64)
        misses: dict[float, list[float]] = {}
        for place in scored.nonzero()[0]:
            for length in lengths:
                samples = self._samples[rows[place]][length]
                scores = samples @ weights[place] / np.sqrt(np.maximum(samples @ mask, 1)) + held_out.intercepts[place]
                levels = np.clip(scores * held_out.stretch + held_out.shift, PRIMARY, LAST_GRADE)
                misses.setdefault(length, []).extend(np.abs(levels - self._grades[rows[place]]))
        return {length: np.array(found) for length, found in misses.items() if found}

    def _matrix(self, counted: list[tuple[Keys, Floats]]) -> csr_array:
        columns, values = [np.zeros(0, dtype=np.intp)], [np.zeros(0)]
        for keys, chances in counted:
            rows, known = look_up(self._keys, keys)
            columns.append(rows[known])
            values.append(chances[known])
        ends = np.cumsum([len(row) for row in columns])
        return csr_array((np.concatenate(values), np.concatenate(columns), ends), shape=(len(counted), len(self._keys)))


class _HeldOut:
    """What a ridge answers for each book when the book's whole course is left out.

    One inverse serves all courses: removing rows from a kernel ridge is a low-rank update of its solution.
    """

    def __init__(self, gram: Floats, grades: Floats, courses: Ints, scored: Flags, penalty: float) -> None:
        count = len(grades)
        self.alpha = penalty * max(gram.trace() / count - gram.mean(), 1e-6)
        # The border of ones gives the ridge an intercept that is not penalised.
        system = np.block([[gram + self.alpha * np.eye(count), np.ones((count, 1))], [np.ones(count), 0]])
        inverse = np.linalg.inv(system)
        solution = inverse @ np.append(grades, 0)
        solutions = np.empty((count, count + 1))
        for course in np.unique(courses):
            out = (courses == course).nonzero()[0]
            solutions[out] = solution - inverse[:, out] @ np.linalg.lstsq(inverse[np.ix_(out, out)], solution[out])[0]
        self.duals, self.intercepts = solutions[:, :-1], solutions[:, -1]
        scores = (self.duals * gram).sum(axis=1) + self.intercepts

        # A ridge shrinks new books toward the middle; stretch its answers to the spread of the true grades.
        self.stretch = float(np.clip(grades[scored].std() / max(scores[scored].std(), 1e-6), *_STRETCH_LIMITS))
        self.shift = float(grades[scored].mean() - self.stretch * scores[scored].mean())
        self.levels = scores * self.stretch + self.shift
        self.error = float(np.abs(np.clip(self.levels, SECONDARY_GRADES.start, LAST_GRADE) - grades)[scored].mean())
