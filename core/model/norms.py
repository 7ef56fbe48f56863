"""What is usual in each grade's textbooks, and the grade in which each stem first appears."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.arrays import Ints, Keys, look_up
from core.digest import Digest
from core.text import words
from core.text.words import Words

NEVER = 12  # the "first grade" of a stem that is in no textbook
_TELLING_LETTERS = 7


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

    def first_grade(self, stems: Words, skeletons: Words) -> Ints:
        rows, known = look_up(self.stems, stem_keys(stems, skeletons))
        return np.asarray(np.where(known, self.first_grades[rows], NEVER).min(axis=0), dtype=np.intp)

    def usual(self, grade: int) -> Measures:
        return Measures(*self.by_grade[min(self.by_grade, key=lambda known: abs(known - grade))])


def stem_keys(stems: Words, skeletons: Words) -> Keys:
    """(2, words) A word is known by its stem or, where stripping suffixes falls short, by its first letters."""
    return np.array([words.keys(stems), words.keys(skeletons.astype(f"S{_TELLING_LETTERS}"))])


def word_length(digest: Digest) -> float:
    """Mean letters in a word as Latin script spells it, without the single letters of formulas."""
    letters = words.lengths(digest.vocabulary) - np.strings.count(digest.vocabulary, b"`")
    return float(np.average(letters, weights=digest.counts * (letters > 1) + 1e-9))
