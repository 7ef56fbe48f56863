"""How the level changes from the start of a long text to its end."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from core.arrays import Flags, Ints
from core.digest import PASSAGE_WORDS, Digest
from core.explaining.hard_sentences import quote
from core.model.estimator import Estimator
from core.text.pipeline import Text

_SHORTEST_STRETCH = 1000
_STRETCHES = range(3, 21)
_OPENING_WORDS = 7
SHORTEST_TEXT = _STRETCHES.start * _SHORTEST_STRETCH


@dataclass(frozen=True)
class Stretch:
    start: int  # per cent of the text
    end: int
    level: float
    page: int | None  # of the file, counted from its first
    opening: str


def profile(text: Text, sentences: Ints, digest: Digest, estimator: Estimator, unprintable: Flags) -> list[Stretch]:
    count = min(len(digest) // _SHORTEST_STRETCH, _STRETCHES[-1])
    if count not in _STRETCHES:
        return []
    edges = np.linspace(0, len(digest) // PASSAGE_WORDS, count + 1).astype(np.intp) * PASSAGE_WORDS
    has_pages = text.source.count("\f") > 1
    stretches = []
    for start, end in pairwise(edges.tolist()):
        first = min(sentences[min(sentences.searchsorted(start), len(sentences) - 1)], start + PASSAGE_WORDS)
        opening = slice(max(first, start), max(first, start) + _OPENING_WORDS)
        quoted = quote(text, text.starts[opening][0], text.ends[opening][-1])[:120]
        stretches.append(
            Stretch(
                start=round(100 * start / edges[-1]),
                end=round(100 * end / edges[-1]),
                level=round(estimator.level(digest.part(start, end)), 1),
                page=text.source.count("\f", 0, text.starts[opening][0]) + 1 if has_pages else None,
                opening="" if unprintable[text.ids[opening]].any() else quoted,
            )
        )
    return stretches
