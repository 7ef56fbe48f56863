"""The words to teach first."""

import re
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints, number
from core.model.estimator import PRIMARY
from core.model.norms import NEVER
from core.text import words
from core.text.lexicon import is_common
from core.text.pipeline import Text
from core.text.words import Words

_SHORTEST_STEM = 4
_MOST_FORMS = 5
_DEBRIS = re.compile(rb"[|w]|c(?!h)|[^aeiou`]{5}|(.)\1\1|^[^aeiou]*$")
_PAIR = re.compile(r"""[\w‘’'`ʻ][-‐‑]\w|[\d"“”«»]""")  # ota-ona is made of words that count by themselves
_BREAK = re.compile(r"-\s|[\s\xad\u200b]")
_QUOTES = "‘’'`"


@dataclass(frozen=True)
class NewWord:
    forms: list[str]  # as the text spells them, the shortest first
    uses: int
    first_grade: int  # of the textbooks that have its stem


def new_words(text: Text, stems: Words, first_grades: Ints, unprintable: Flags, trust_rare: bool) -> list[NewWord]:
    """Stems that no primary textbook has, the commonest first. The arrays have a row for each distinct word.

    Without `trust_rare`, a word that is met once and is in no other book is taken for a misprint.
    """
    _, stem_ids = number(words.keys(stems))
    is_capital = text.capitals
    if is_capital.mean() > 0.9:  # typed in capitals: names cannot be told
        is_capital = ~is_capital
    counts = np.bincount(text.ids, minlength=len(stems))
    counts[_names(text, stem_ids, counts, is_capital) | unprintable] = 0
    uses = np.bincount(stem_ids, counts)[stem_ids]
    stem_grades = np.full(len(stems), NEVER)
    np.minimum.at(stem_grades, stem_ids, first_grades)
    grades = stem_grades[stem_ids]
    is_attested = (grades < NEVER) | is_common(text.skeletons)
    wanted = (counts > 0) & (grades > PRIMARY) & (words.lengths(stems) >= _SHORTEST_STEM)
    is_doubtful = wanted & ~is_attested & (uses == 1)
    wanted[is_doubtful] = trust_rare and [not _is_two_words(word) for word in text.skeletons[is_doubtful].tolist()]

    groups: dict[int, dict[int, str]] = {}
    for word, form in sorted(_spellings(text, wanted, is_capital).items(), key=lambda pair: len(pair[1])):
        groups.setdefault(stem_ids[word], {})[word] = form
    shortest = sorted((next(iter(group)) for group in groups.values()), key=lambda word: (-uses[word], grades[word]))
    return [
        NewWord(list(groups[stem_ids[word]].values())[:_MOST_FORMS], int(uses[word]), int(grades[word]))
        for word in shortest
    ]


def _is_two_words(skeleton: bytes) -> bool:
    """A lost space, as in bilanko‘zdan."""
    cuts = range(3, len(skeleton) - 2)
    lefts, rights = (
        words.from_strings(part.decode() for part in parts)
        for parts in ([skeleton[:cut] for cut in cuts], [skeleton[cut:] for cut in cuts])
    )
    return bool((is_common(lefts) & is_common(rights)).any())


def _names(text: Text, stem_ids: Ints, counts: Ints, is_capital: Flags) -> Flags:
    capitalised = np.bincount(text.ids, is_capital, len(counts))
    mostly = np.bincount(stem_ids, capitalised) > 0.7 * np.bincount(stem_ids, counts)
    return np.asarray(mostly[stem_ids] | (capitalised == counts) & (counts > 1))


def _spellings(text: Text, wanted: Flags, is_capital: Flags) -> dict[int, str]:
    """Each wanted word as it first stands in the text, without a capital if it ever does."""
    uses = wanted[text.ids].nonzero()[0]
    uses = uses[is_capital[uses].argsort(kind="stable")]
    spellings = {}
    for use in np.sort(uses[np.unique(text.ids[uses], return_index=True)[1]]).tolist():
        spelled, written = text.vocabulary[text.ids[use]], text.source[text.starts[use] : text.ends[use]]
        if not _DEBRIS.search(spelled) and not _PAIR.search(written):
            written = _BREAK.sub("", written).lstrip(_QUOTES)
            spellings[int(text.ids[use])] = written if spelled.endswith(b"`") else written.rstrip(_QUOTES)
    return spellings
