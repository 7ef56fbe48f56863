"""The one path from a string to its words, shared by training and grading."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from core.arrays import Flags, Ints, Keys, number
from core.limits import MAX_CHARACTERS, MAX_WORDS
from core.refusal import Reason, Refusal
from core.text import alphabet, furniture, words
from core.text.mending import mend
from core.text.shards import stray_spaces
from core.text.spelling import skeleton, spell
from core.text.words import Words

# Raise this when a change gives other words or other fingerprints: stored digests are then made again.
PIPELINE_VERSION = 1


@dataclass(frozen=True)
class Text:
    source: str
    codes: bytes  # the mended source, one byte for each of its characters
    vocabulary: Words  # (distinct words,) in standard spelling, ordered by key
    keys: Keys  # (distinct words,)
    skeletons: Words  # (distinct words,)
    ids: Ints  # (words,) rows of the vocabulary, in reading order
    starts: Ints  # (words,) positions in the source
    ends: Ints
    script: str

    def part(self, kept: slice | Ints) -> "Text":
        return replace(self, ids=self.ids[kept], starts=self.starts[kept], ends=self.ends[kept])

    @cached_property
    def capitals(self) -> Flags:
        """Which words start with a capital letter."""
        return np.strings.isupper(alphabet.code_points(self.source).view("<U1")[self.starts])

    def first_after(self, positions: Ints | list[int]) -> Flags:
        """Which words are the first after one of these positions in the source."""
        flags = np.zeros(len(self.ids) + 1, dtype=np.bool_)
        flags[self.starts.searchsorted(positions)] = True
        return flags[:-1]

    def line_starts(self) -> Ints:
        """The position of each line's first word."""
        breaks = (np.frombuffer(self.codes, dtype=np.uint8) == ord("\n")).nonzero()[0]
        return self.first_after(np.append(0, breaks)).nonzero()[0]

    def words(self) -> list[str]:
        """For people: tests, and looking at what the pipeline has read."""
        return [word.decode().replace("`", "‘") for word in self.vocabulary[self.ids].tolist()]


def parse(source: str) -> Text:
    source, codes = _encode(source)
    text = _split(source, mend(codes))
    text = _rejoin_shards(text)
    return _drop_furniture(text)


def _encode(source: str) -> tuple[str, bytes]:
    if len(source) > MAX_CHARACTERS:
        raise Refusal(Reason.TOO_MANY_WORDS)
    codes = alphabet.encode(source)
    if alphabet.ACCENT in codes:  # macOS writes ў as у and a breve
        source = unicodedata.normalize("NFC", source)
        codes = alphabet.encode(source)
    return source, codes


def _split(source: str, codes: bytes) -> Text:
    """Number the words as they are written, spell each distinct one, and number them again as spelled."""
    starts, ends = words.find(codes)
    if len(starts) > MAX_WORDS:
        raise Refusal(Reason.TOO_MANY_WORDS)
    written = words.cut(codes, starts, ends)
    firsts, written_ids = number(words.keys(written))
    spelled, is_cyrillic = spell(written.take(firsts))
    keys = words.keys(spelled)
    firsts, spelled_ids = number(keys)
    vocabulary, ids = spelled.take(firsts), spelled_ids[written_ids]
    script = "cyrillic" if 2 * np.count_nonzero(is_cyrillic[written_ids]) > len(ids) else "latin"
    return Text(source, codes, vocabulary, keys[firsts], skeleton(vocabulary), ids, starts, ends, script)


def _rejoin_shards(text: Text) -> Text:
    spaces = stray_spaces(text.codes, text.starts, text.ends, text.skeletons, text.ids)
    if not len(spaces):
        return text
    codes = np.frombuffer(text.codes, dtype=np.uint8).copy()
    codes[spaces] = ord(alphabet.JOINER)
    return _split(text.source, codes.tobytes())


def _drop_furniture(text: Text) -> Text:
    dropped = furniture.in_running_header(text.codes, text.starts, text.ends, text.keys[text.ids], text.line_starts())
    dropped |= furniture.in_imprint(text.keys, text.ids)
    dropped |= ~words.longer_than(text.vocabulary, 0)[text.ids]  # a lone apostrophe
    return text.part((~dropped).nonzero()[0])
