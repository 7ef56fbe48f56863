"""Stretches of the source as a reader should see them: without running headers, page numbers and broken words."""

import re
from collections.abc import Iterator

import numpy as np

from core.arrays import Flags
from core.text.alphabet import DASHES, FIRST_WORD_BYTE, HEADING
from core.text.pipeline import Text

_WITHIN_A_WORD = re.compile(r"-\s+(?!\s|(?<=di-\s)da$|(?<=ди-\s)да$)|[\s\xad\u200b]")  # turdi-da keeps its hyphen
_BETWEEN_WORDS = bytes(range(FIRST_WORD_BYTE))
_LONGEST_GAP = 300  # characters of numbers and signs between two words
# They go with the word before as far as the first mark that ends something, or the line's end.
_PARTING = re.compile(r"[.!?…»”\"),;:]{1,6}(?=\s|$)|(?=[\n\f])")
_MARKS_ALONE = re.compile(r"[.!?…»”\"),;:]{0,6}")
_PAGE_NUMBER = re.compile(r"[\n\f][ \t]{0,99}\d{1,4}[ \t]{0,99}(?=[\n\f])")
# The group is what only looks like markup: a blank to fill in, and the star of 2*3 or a * b.
_MARKS = re.compile(
    rf"(_{{3,}}|(?<=[\d)])\*(?!\*)|(?<= )(?<![*\s] )\*(?= (?!\*)))|[{HEADING}*#_\x00-\x08\ue000-\uf8ff]"
)
_LINE_BREAK = re.compile("[\n\f]")
_SUM = re.compile(r"\d[ \t]{0,3}[-+–−*×·:/=<>,;][ \t]{0,3}[\d(_?]")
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
            after = _tidy(after)
        yield word, after if after.strip() or place + 1 == len(starts) else " "


def quote(text: Text, first: int, stop: int) -> str:
    """These words on one line, with the marks that open and close them."""
    body = "".join(word + after for word, after in pieces(text, first, stop))
    return opening(text, int(text.starts[first])) + body


def opening(text: Text, start: int) -> str:
    """What stands before a word and goes with it: a dash, a quotation mark, the year of "1402-yili"."""
    before = text.codes[max(start - _LONGEST_GAP, 0) : start]
    after_word = start - len(before) + len(before.rstrip(_BETWEEN_WORDS))
    gap = _LETTER.split(text.source[after_word:start])[-1]  # a link is no word, but has letters
    return _tidy(_LINE_BREAK.split(parted(gap)[1] if after_word else gap)[-1]).lstrip()


def sums_before(text: Text, position: int) -> list[str]:
    """The lines of arithmetic, which hold no word, above this word; after the last word, those below it."""
    if position < len(text.ids):
        gap = text.source[text.ends[position - 1] if position else 0 : text.starts[position]]
        gap = gap if position else _LETTER.split(f"\n{gap}")[-1]  # the text may be a part of its source
    else:
        gap = _LETTER.split(text.source[text.ends[-1] :] + "\n", maxsplit=1)[0]
    lines = _LINE_BREAK.split(gap)[1:-1]
    return [_tidy(line).strip() for line in lines if _SUM.search(line) and not _LETTER.search(line)]


def _closing(text: Text, end: int) -> str:
    after = text.codes[end : end + _LONGEST_GAP]
    stop = end + len(after) - len(after.lstrip(_BETWEEN_WORDS))
    gap = _LETTER.split(text.source[end:stop])[0] + "\n" * (stop == len(text.source))
    return _tidy(parted(gap)[0]).rstrip()


def parted(gap: str) -> tuple[str, str]:
    """What stands between two words, as the end of the first and the beginning of the second."""
    line, *others = _LINE_BREAK.split(gap, maxsplit=1)
    if others and (_SUM.search(line) or line.rstrip().endswith((".", "!", "?"))):
        return line, gap[len(line) :]
    found = _PARTING.search(gap) or _MARKS_ALONE.match(gap)
    return (gap[: found.end()], gap[found.end() :]) if found else ("", gap)


def _tidy(gap: str) -> str:
    return _SPACE.sub(" ", _MARKS.sub(r"\1", _PAGE_NUMBER.sub("", gap)))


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
