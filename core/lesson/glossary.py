"""The meanings of `data/glossary.tsv`, and each word in the text's own sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from core import resources
from core.arrays import Ints
from core.explaining.hard_sentences import quotable
from core.explaining.wording import Word, Wording
from core.text.lemmas import INFINITIVE, lemma
from core.text.quoting import quote
from core.text.transliteration import folded, in_script, plain, to_latin

_BEST_EXAMPLE = 9  # words


@dataclass(frozen=True)
class Sense:
    meaning: str
    synonym: str


@cache
def _senses() -> dict[str, Sense]:
    return {_key(row["lemma"]): Sense(row["meaning"], row["synonym"]) for row in resources.table("glossary.tsv")}


def sense_of(word: Word, script: str) -> Sense | None:
    sense = _senses().get(_key(to_latin(word.lemma)))
    if not sense or script == "latin":
        return sense
    return Sense(in_script(sense.meaning, script), in_script(sense.synonym, script))


def meanings_of(typed: str) -> dict[str, Sense]:
    """The entries that a typed word may stand for: without its apostrophe, "toqmoq" may be to‘qmoq."""
    spelled = _key(to_latin(typed).lower())
    for form in (spelled, lemma(spelled), f"{spelled}{INFINITIVE}"):
        for same in (plain, folded):
            if found := {entry: _senses()[_key(entry)] for entry in _spellings(same).get(same(form), ())}:
                return found
    return {}


@cache
def _spellings(same: Callable[[str], str]) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for row in resources.table("glossary.tsv"):
        spellings.setdefault(same(_key(row["lemma"])), []).append(row["lemma"])
    return spellings


def _key(entry: str) -> str:
    """As the lemmatiser spells it."""
    return entry.replace("’", "‘").replace("-", "")


def uses_of(word: Word, wording: Wording) -> Ints:
    """Its positions in the text."""
    return np.flatnonzero(
        wording.lemma_ids[wording.text.ids] == wording.lemma_numbers.get(_key(to_latin(word.lemma)), -1)
    )


def example_sentences(words: Sequence[Word], wording: Wording) -> list[int | None]:
    """For each word, the row of the sentence that shows it best: a clean one, neither very short nor long."""
    usable, rows = quotable(wording), []
    for word in words:
        having = wording.sentences.searchsorted(uses_of(word, wording), side="right") - 1
        having = having[usable[having]]
        rows.append(
            int(having[np.abs(wording.sentence_sizes[having] - _BEST_EXAMPLE).argmin()]) if len(having) else None
        )
    return rows


def examples(words: Sequence[Word], wording: Wording) -> list[str]:
    return ["" if row is None else quote(wording.text, *wording.span(row)) for row in example_sentences(words, wording)]
