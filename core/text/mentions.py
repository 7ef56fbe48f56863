"""Finding the words and phrases of `data/themes.tsv` in a text."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from core import resources
from core.arrays import Keys, look_up
from core.text import words
from core.text.pipeline import Text
from core.text.spelling import skeleton

Mention = tuple[int, str]  # the word's position, and the listed stem

_HEAD = 4
_LONG_STEM = 7


@dataclass(frozen=True)
class Entry:
    theme: str
    stem: str
    after: str | None
    unless: str | None
    obscene: str | None

    @cached_property
    def pattern(self) -> re.Pattern[bytes]:
        """Careless spellings count too. A short stem keeps its apostrophe, for o‘ldir is not oldir."""
        stem = re.sub("[xh]", "[xhq]", self.stem.replace("q", "[qk]"))
        if len(self.stem) >= _LONG_STEM:
            stem = stem.replace("`", "`?")
        return re.compile((stem + (f"(?!{self.unless})" if self.unless else "")).encode())


@cache
def entries() -> dict[str, Entry]:
    return {row["stem"]: Entry(**row) for row in resources.table("themes.tsv")}


@cache
def _by_head() -> tuple[Keys, list[list[Entry]]]:
    listed = list(entries().values())
    heads = words.heads(skeleton(words.from_strings(entry.stem for entry in listed)), _HEAD)
    distinct = np.array(sorted(set(heads.tolist())), dtype=np.uint64)
    return distinct, [[listed[row] for row in (heads == head).nonzero()[0]] for head in distinct]


def find_mentions(text: Text) -> tuple[Mention, ...]:
    heads, candidates = _by_head()
    rows, possible = look_up(heads, words.heads(text.skeletons, _HEAD))
    ids = possible.nonzero()[0]
    listed = {
        word_id: entry
        for word_id, row, word in zip(ids.tolist(), rows[ids].tolist(), text.vocabulary[ids].tolist(), strict=True)
        for entry in candidates[row]
        if entry.pattern.match(word)
    }
    if not listed:
        return ()
    is_listed = np.zeros(len(text.vocabulary), dtype=np.bool_)
    is_listed[list(listed)] = True
    positions = is_listed[text.ids].nonzero()[0]
    before = text.vocabulary[text.ids[positions - 1]].tolist()
    found = zip(positions.tolist(), map(listed.__getitem__, text.ids[positions].tolist()), before, strict=True)
    return tuple(
        (position, entry.stem)
        for position, entry, previous in found
        if not entry.after or re.fullmatch(entry.after, previous.decode())
    )
