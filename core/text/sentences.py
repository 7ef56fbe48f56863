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
_NEARBY_LINES = 9


def sentence_starts(text: Text) -> Ints:
    """The position of each sentence's first word. A line of verse, a list item and a heading each count as one."""
    if not len(text.ids):
        return np.zeros(0, dtype=np.intp)
    is_capital = text.capitals
    # "— Keldingmi? — dedi u." is one sentence, unless the writer uses no capitals at all.
    can_open = is_capital if is_capital.mean() > 0.01 else np.ones_like(is_capital)
    is_short = (words.lengths(text.vocabulary) == 1) | np.isin(text.vocabulary, _ABBREVIATIONS)
    follows_initial = np.roll(is_short[text.ids] & ((text.vocabulary != b"u")[text.ids] | is_capital), 1)
    follows_initial &= np.roll(np.frombuffer(text.codes + b" ", dtype=np.uint8)[text.ends] == ord("."), 1)

    after_stop = text.first_after([match.start() for match in _STOP.finditer(text.codes)]) & ~follows_initial
    in_list = text.first_after([match.start() for match in _LIST_ITEM.finditer(text.source)])
    opens: Flags = can_open & (after_stop | _opens_line_of_its_own(text)) | in_list
    opens[0] = True
    return opens.nonzero()[0]


def sentence_length(text: Text, sentences: Ints) -> float:
    """The median in words: unlike the mean, a table or a run of captions does not move it."""
    return float(np.median(np.diff(sentences, append=len(text.ids))))


def _opens_line_of_its_own(text: Text) -> Flags:
    """Lines broken by the author, not by the margin: verse, where every line has a capital, and headings."""
    firsts = text.line_starts()
    padded = np.pad(text.capitals[firsts], _NEARBY_LINES // 2, mode="edge")
    in_verse = np.convolve(padded, np.ones(_NEARBY_LINES), mode="valid") >= _NEARBY_LINES - 2
    sizes = np.diff(firsts, append=len(text.ids))
    after_heading = np.roll(sizes < np.median(sizes) / 2, 1)
    flags = np.zeros(len(text.ids), dtype=np.bool_)
    flags[firsts[in_verse | after_heading]] = True
    return flags
