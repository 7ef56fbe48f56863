"""The words to teach first."""

import re
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints
from core.model.estimator import PRIMARY
from core.model.norms import NEVER
from core.text import words
from core.text.lexicon import is_common
from core.text.pipeline import Text
from core.text.sentences import capitals
from core.text.words import Words

_SHORTEST_STEM = 4
_MOST_FORMS = 5
_NOT_A_WORD = re.compile(rb"[|w]|c(?!h)|[^aeiou`]{5}|(.)\1\1|^[^aeiou]*$")
_LINE_END = re.compile(r"\s*-?\s*\n\s*|[\s\xad\u200b]")


@dataclass(frozen=True)
class NewWord:
    forms: list[str]  # as the text spells them, the shortest first
    uses: int
    first_grade: int  # of the textbooks that have its stem


def new_words(text: Text, stems: Words, first_grades: Ints, unprintable: Flags, trust_rare: bool) -> list[NewWord]:
    """Stems that no primary textbook has, the commonest first. The arrays have a row for each distinct word.

    Without `trust_rare`, a word that is met once and is in no other book is taken for a misprint.
    """
    _, stem_ids = np.unique(words.keys(stems), return_inverse=True)
    counts = np.bincount(text.ids, minlength=len(stems))
    uses = np.bincount(stem_ids, counts)[stem_ids]
    is_capital = capitals(text)
    if is_capital.mean() > 0.9:  # typed in capitals: names cannot be told
        is_capital = ~is_capital
    is_name = np.bincount(stem_ids[text.ids], is_capital, len(stems))[stem_ids] > 0.7 * uses
    is_attested = (first_grades < NEVER) | is_common(text.skeletons)
    wanted = (counts > 0) & (first_grades > PRIMARY) & (words.lengths(stems) >= _SHORTEST_STEM)
    wanted &= ~is_name & ~unprintable & (is_attested | (uses > 1) | trust_rare)

    # Later writes win, so each word's example is its first use without a capital.
    examples = np.zeros(len(stems), dtype=np.intp)
    order = np.concatenate([is_capital.nonzero()[0][::-1], (~is_capital).nonzero()[0][::-1]])
    examples[text.ids[order]] = order
    groups: dict[int, list[int]] = {}
    for word in sorted(wanted.nonzero()[0].tolist(), key=lambda word: (len(text.vocabulary[word]), -counts[word])):
        written = text.source[text.starts[examples[word]] : text.ends[examples[word]]]
        # A pair such as ota-ona is made of words that are counted by themselves.
        if not _NOT_A_WORD.search(text.vocabulary[word]) and not re.search(r"\w[-‐‑]\w|[‘’'`ʻ]-\w|\d", written):
            groups.setdefault(stem_ids[word], []).append(word)

    def spelling(word: int) -> str:
        written = _LINE_END.sub("", text.source[text.starts[examples[word]] : text.ends[examples[word]]])
        return written.lstrip("‘’'`") if b"`" in text.vocabulary[word][-1:] else written.strip("‘’'`")

    ranked = sorted(groups.values(), key=lambda group: (-uses[group[0]], not is_attested[group[0]], examples[group[0]]))
    return [
        NewWord([spelling(word) for word in group[:_MOST_FORMS]], int(uses[group[0]]), int(first_grades[group[0]]))
        for group in ranked
    ]
