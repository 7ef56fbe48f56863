"""All that grading and training need of a text, with none of its running words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.arrays import Ints, Keys, scramble
from core.text import words
from core.text.mentions import Mention, find_mentions
from core.text.pipeline import Text
from core.text.words import Words

PASSAGE_WORDS = 100
RUN_WORDS = 5
# One run in four is kept, chosen by its hash, so that two copies of a passage keep the same ones.
_SAMPLED_BELOW = np.uint64(2**64 // 4)


@dataclass(frozen=True)
class Digest:
    vocabulary: Words  # (distinct words,) ordered by key
    keys: Keys  # (distinct words,)
    skeletons: Words  # (distinct words,)
    bags: Ints  # (words,) rows of the vocabulary, sorted within each passage: counts without word order
    run_hashes: NDArray[np.uint32]  # (sampled runs,)
    run_positions: Ints  # (sampled runs,) each run's first word
    mentions: tuple[Mention, ...]
    script: str

    @classmethod
    def of(cls, text: Text) -> "Digest":
        return cls(
            text.vocabulary,
            text.keys,
            text.skeletons,
            sorted_by_passage(text.ids),
            *_sample_runs(text),
            find_mentions(text),
            text.script,
        )

    def __len__(self) -> int:
        return len(self.bags)

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.bags, minlength=len(self.vocabulary))

    def part(self, start: int, stop: int) -> "Digest":
        """The digest of a stretch. It is exact when both ends are multiples of `PASSAGE_WORDS`."""
        used, bags = np.unique(self.bags[start:stop], return_inverse=True)
        runs = slice(*self.run_positions.searchsorted([start, stop - RUN_WORDS + 1]))
        positions = self.run_positions[runs] - start
        mentions = tuple((position - start, stem) for position, stem in self.mentions if start <= position < stop)
        return Digest(
            self.vocabulary[used],
            self.keys[used],
            self.skeletons[used],
            bags,
            self.run_hashes[runs],
            positions,
            mentions,
            self.script,
        )

    def samples(self, length: int, most: int) -> list["Digest"]:
        """Stretches of a length, evenly spread and never overlapping."""
        available = len(self) // length
        count = min(most, available)
        starts = [int((index + 0.5) * available / count) * length for index in range(count)]
        return [self.part(start, start + length) for start in starts]


def sorted_by_passage(ids: Ints) -> Ints:
    bags = ids.copy()
    whole = len(bags) - len(bags) % PASSAGE_WORDS
    bags[:whole].reshape(-1, PASSAGE_WORDS).sort()
    bags[whole:].sort()
    return bags


def _sample_runs(text: Text) -> tuple[NDArray[np.uint32], Ints]:
    # Single letters are formulas and list marks, which every copy lays out in its own way.
    positions = words.longer_than(text.skeletons, 1)[text.ids].nonzero()[0]
    keys = words.keys(text.skeletons)[text.ids[positions]]
    count = max(len(keys) - RUN_WORDS + 1, 0)
    runs = keys[:count].copy()
    for offset in range(1, RUN_WORDS):
        runs *= np.uint64(31)
        runs += keys[offset : offset + count]
    runs = scramble(runs)
    sampled = (runs < _SAMPLED_BELOW).nonzero()[0]
    return (runs[sampled] >> np.uint64(30)).astype(np.uint32), positions[sampled]
