"""The meanings of `data/glossary.tsv`, and each word in the text's own sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from core import resources
from core.arrays import Ints
from core.explaining.hard_sentences import quotable
from core.explaining.wording import Word, Wording
from core.text.quoting import quote
from core.text.transliteration import in_script, to_latin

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


def _key(lemma: str) -> str:
    """As the lemmatiser spells it."""
    return lemma.replace("’", "‘").replace("-", "")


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
