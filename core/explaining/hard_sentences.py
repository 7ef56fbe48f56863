"""The sentences that a reader is most likely to stumble on."""

import re

import numpy as np

from core.arrays import Flags, Ints
from core.model.estimator import PRIMARY
from core.text import words
from core.text.pipeline import Text

_COUNT = 3
_WORDS = range(5, 61)  # a longer one is a list or has lost its full stops
_LONGEST_QUOTE = 700
_BROKEN_WORD = re.compile(r"(?<=\w)[-\xad]\s*\n\s*|\xad")
_CLOSING = re.compile(r"[.!?…»”\")]*")


def hardest_sentences(text: Text, firsts: Ints, first_grades: Ints, unprintable: Flags) -> list[str]:
    """Hard means many words, long words, and words that the primary textbooks do not have."""
    letters = words.lengths(text.vocabulary)
    effort = (letters > 2) * (letters / 7 + (first_grades > PRIMARY))
    sizes = np.diff(firsts, append=len(text.ids))
    scores = np.add.reduceat(effort[text.ids], firsts)
    starts, ends = text.starts[firsts], text.ends[firsts + sizes - 1]
    is_prose = np.add.reduceat(letters[text.ids], firsts) > 0.72 * (ends - starts)
    usable = is_prose & (sizes >= _WORDS.start) & (sizes < _WORDS.stop) & (ends - starts < _LONGEST_QUOTE)
    usable &= ~np.logical_or.reduceat(unprintable[text.ids], firsts)
    hardest = [row for row in (-scores * usable).argsort(kind="stable")[: 5 * _COUNT] if usable[row]]
    return list(dict.fromkeys(quote(text, starts[row], ends[row]) for row in hardest))[:_COUNT]


def quote(text: Text, start: int, end: int) -> str:
    """A stretch of the source on one line, with the marks that close it."""
    closing = _CLOSING.match(text.source, end, end + 4)
    return " ".join(_BROKEN_WORD.sub("", text.source[start : closing.end() if closing else end]).split())
