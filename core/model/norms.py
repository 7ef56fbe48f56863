"""What is usual in each grade's textbooks, and the grade in which each stem first appears."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.arrays import Ints, Keys, look_up
from core.digest import Digest
from core.text import words

NEVER = 12  # the "first grade" of a stem that is in no textbook


@dataclass(frozen=True)
class Measures:
    sentence_length: float  # words
    word_length: float  # letters
    new_words: float  # share of the running words


@dataclass(frozen=True)
class Norms:
    stems: Keys  # (stems,) sorted
    first_grades: NDArray[np.uint8]  # (stems,)
    by_grade: dict[int, list[float]]  # the fields of `Measures`

    def first_grade(self, stems: Keys) -> Ints:
        rows, known = look_up(self.stems, stems)
        return np.where(known, self.first_grades[rows], NEVER).astype(np.intp)

    def usual(self, grade: int) -> Measures:
        return Measures(*self.by_grade[min(self.by_grade, key=lambda known: abs(known - grade))])


def word_length(digest: Digest) -> float:
    """Mean letters in a word as Latin script spells it, without the single letters of formulas."""
    letters = words.lengths(digest.vocabulary) - np.strings.count(digest.vocabulary, b"`")
    return float(np.average(letters, weights=digest.counts * (letters > 1) + 1e-9))
