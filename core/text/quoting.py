"""Stretches of the source as a reader should see them: without running headers, page numbers and broken words."""

import re
from collections.abc import Iterator

import numpy as np

from core.arrays import Flags
from core.text.alphabet import DASHES, HEADING
from core.text.pipeline import Text

_WITHIN_A_WORD = re.compile(r"-\s+(?!\s|(?<=di-\s)da$|(?<=ди-\s)да$)|[\s\xad\u200b]")  # turdi-da keeps its hyphen
_OPENING = re.compile(r"(?:(?<![^\n\f])[ \t]{0,20}[-–—]\s{0,3})?[«“\"(]{0,3}$")
_CLOSING = re.compile(r"[.!?…»”\"),;:]{0,6}")
_PAGE_NUMBER = re.compile(r"[\n\f][ \t]{0,99}\d{1,4}[ \t]{0,99}(?=[\n\f])")
_MARKS = re.compile(rf"[{HEADING}*#_\x00-\x08\ue000-\uf8ff]")
_LETTER = re.compile(r"[^\W\d_]")
_SPACE = re.compile(r"\s+")


def pieces(text: Text, first: int, stop: int) -> Iterator[tuple[str, str]]:
    """Each word as it is written, with what stands after it. The first comes with its opening marks."""
    starts, ends = text.starts[first:stop].tolist(), text.ends[first:stop].tolist()
    for place, (start, end) in enumerate(zip(starts, ends, strict=True)):
        word = _WITHIN_A_WORD.sub("", text.source[start:end])
        after = text.source[end : starts[place + 1]] if place + 1 < len(starts) else None
        if after is None:
            after = _closing(text, end)
        elif _LETTER.search(after):  # words that the pipeline has dropped
            after = f"{_closing(text, end)} {opening(text, starts[place + 1])}"
        elif len(after) > 1:
            after = _SPACE.sub(" ", _MARKS.sub("", _PAGE_NUMBER.sub("", after)))
        yield word, after if after.strip() or place + 1 == len(starts) else " "


def quote(text: Text, first: int, stop: int) -> str:
    """These words on one line, with the marks that open and close them."""
    body = "".join(word + after for word, after in pieces(text, first, stop))
    return opening(text, int(text.starts[first])) + body


def opening(text: Text, start: int) -> str:
    found = _OPENING.search(text.source, max(start - 30, 0), start)
    return _SPACE.sub(" ", found[0]).lstrip() if found else ""


def _closing(text: Text, end: int) -> str:
    found = _CLOSING.match(text.source, end)
    return found[0] if found else ""


def opens_paragraph(text: Text, opens_sentence: Flags) -> Flags:
    """Which words open a paragraph. Where the margin broke the lines, only a short line or a dash shows one."""
    firsts = text.line_starts()
    flags = np.zeros(len(text.ids), dtype=np.bool_)
    is_wrapped = np.mean(~opens_sentence[firsts]) > 0.3
    widths = text.ends[np.append(firsts[1:], len(flags)) - 1] - text.starts[firsts]
    after_short_line = np.roll(widths < 0.8 * np.quantile(widths, 0.7), 1)
    after_dash = text.follow(DASHES, firsts)
    flags[firsts] = opens_sentence[firsts] & (after_short_line | after_dash) if is_wrapped else True
    flags[0] = True
    return flags
