"""Where sentences start and end."""

import re

import numpy as np

from core.arrays import Flags, Ints
from core.text import words
from core.text.pipeline import Text

_ABBREVIATIONS = words.from_strings("sh ch yo yu ya mil avv prof akad dots mln mlrd hok tel vil".split())
# No digit follows the end of a sentence, as in 3.14, and no suffix, as in «Dod!»ni.
_STOP = re.compile(rb'[!?](?!"[a-z\x80-\xff])|\.(?![0-9])')
_LIST_ITEM = re.compile(r"[\n\r\f][ \t]*(?:\d{1,3}[.)]\s|\w\)|[•●■►♦*·]|[-–—][ \t]*[A-ZА-ЯЎҚҒҲ])")
_LINE_BREAK = re.compile(rb"\n")
_NEARBY_LINES = 9


def sentence_starts(text: Text) -> Ints:
    """The position of each sentence's first word. A line of verse, a list item and a heading each count as one."""
    if not len(text.ids):
        return np.zeros(0, dtype=np.intp)
    is_capital = capitals(text)
    # "— Keldingmi? — dedi u." is one sentence, unless the writer uses no capitals at all.
    can_open = is_capital if is_capital.mean() > 0.01 else np.ones_like(is_capital)
    is_short = (words.lengths(text.vocabulary) == 1) | np.isin(text.vocabulary, _ABBREVIATIONS)
    follows_initial = np.roll(is_short[text.ids] & ((text.vocabulary != b"u")[text.ids] | is_capital), 1)
    follows_initial &= np.roll(np.frombuffer(text.codes + b" ", dtype=np.uint8)[text.ends] == ord("."), 1)

    after_stop = _after(text, [match.start() for match in _STOP.finditer(text.codes)]) & ~follows_initial
    in_list = _after(text, [match.start() for match in _LIST_ITEM.finditer(text.source)])
    opens: Flags = can_open & (after_stop | _opens_line_of_its_own(text, is_capital)) | in_list
    opens[0] = True
    return opens.nonzero()[0]


def sentence_length(text: Text) -> float:
    """The median in words: unlike the mean, a table or a run of captions does not move it."""
    return float(np.median(np.diff(sentence_starts(text), append=len(text.ids))))


def capitals(text: Text) -> Flags:
    """Which words start with a capital letter."""
    letters = np.frombuffer(text.source.encode("utf-32-le", "surrogatepass"), dtype="<U1")
    return np.strings.isupper(letters[text.starts])


def _after(text: Text, marks: list[int]) -> Flags:
    """Which words are the first after one of these positions in the source."""
    flags = np.zeros(len(text.ids) + 1, dtype=np.bool_)
    flags[text.starts.searchsorted(marks)] = True
    return flags[:-1]


def _opens_line_of_its_own(text: Text, is_capital: Flags) -> Flags:
    """Lines broken by the author, not by the margin: verse, where every line has a capital, and headings."""
    firsts = _after(text, [0] + [match.start() for match in _LINE_BREAK.finditer(text.codes)]).nonzero()[0]
    padded = np.pad(is_capital[firsts], _NEARBY_LINES // 2, mode="edge")
    in_verse = np.convolve(padded, np.ones(_NEARBY_LINES), mode="valid") >= _NEARBY_LINES - 2
    sizes = np.diff(firsts, append=len(text.ids))
    after_heading = np.roll(sizes < np.median(sizes) / 2, 1)
    flags = np.zeros(len(text.ids), dtype=np.bool_)
    flags[firsts[in_verse | after_heading]] = True
    return flags
