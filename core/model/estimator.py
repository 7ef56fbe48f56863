"""The reading level: a weighted sum over the beginnings and endings of a text's words."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Keys, look_up, number, scramble
from core.digest import Digest
from core.text import words
from core.text.spelling import skeleton

PRIMARY, LAST_GRADE = 4, 11

_HEADS = (4, 6, 8)  # stems of several depths: mat-e, matem-a, matemat-i
_TAILS = (3, 5)  # suffixes and their chains: -lar, -ligi, -ganda
_SAMPLE_WORDS = 1000
# Title pages and headers print "7-sinf uchun darslik"; the level must not be read off them.
_LABELS = [(len(word), words.heads(skeleton(words.from_strings([word])), 8)[0]) for word in ("sinf", "darslik")]


def features(digest: Digest) -> tuple[Keys, Floats]:
    """Each beginning and ending in a text, sorted by key, with its chance of occurring in 1,000 of its words.

    The chance grows with frequency but levels off, so a book's pet terms count no more than any other word
    that it uses freely. It depends on shares alone: a text repeated has the same features.
    """
    counted = words.longer_than(digest.skeletons, 1) & (digest.counts > 0)
    for letters, label in _LABELS:
        counted &= words.heads(digest.skeletons, letters) != label
    skeletons, counts = digest.skeletons.compress(counted), digest.counts.compress(counted)
    tails = words.tails(skeletons)
    parts = [words.heads(skeletons, letters) for letters in _HEADS]
    parts += [tails >> np.uint64(64 - 8 * letters) for letters in _TAILS]
    # The salt keeps "kel" as a beginning apart from "kel" as an ending.
    salts = np.arange(len(parts), dtype=np.uint64)[:, np.newaxis] << np.uint64(60)
    keys = scramble((np.array(parts) + salts).ravel())
    firsts, numbers = number(keys)
    uses = np.bincount(numbers, np.concatenate([counts] * len(parts)))
    return keys[firsts], 1 - np.exp(uses * (-_SAMPLE_WORDS / max(counts.sum(), 1)))


def nearest_grade(level: float) -> int:
    return int(min(max(level, PRIMARY), LAST_GRADE) + 0.5)


@dataclass(frozen=True)
class Estimator:
    keys: Keys  # (features,) sorted
    weights: Floats  # (features,)
    intercept: float
    lengths: Floats  # (calibrated lengths,) in words, rising
    margins: Floats  # (calibrated lengths,) how far the range reaches on each side of the level

    def level(self, digest: Digest) -> float:
        keys, chances = features(digest)
        rows, known = look_up(self.keys, keys)
        chances *= known
        # The root of the sum is the length of a 1,000-word sample's 0/1 vector. A shorter text has fewer
        # features, so this also draws its level toward the middle, as its weaker evidence deserves.
        return self.intercept + float(chances @ self.weights[rows]) / float(np.sqrt(max(chances.sum(), 1)))

    def grade_range(self, level: float, length: int) -> tuple[int, int]:
        margin = float(np.interp(np.log(length), np.log(self.lengths), self.margins))
        level = min(max(level, PRIMARY), LAST_GRADE)
        return nearest_grade(level - margin), nearest_grade(level + margin)
