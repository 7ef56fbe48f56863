"""A text's chapters: those that its file marks, or else the lines that look like headings."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz, process

from core.text.alphabet import HEADING
from core.text.pipeline import Text
from core.text.transliteration import folded

_FEWEST_WORDS = 80  # anything shorter is a line of the contents, a title page or a part's own heading
_LARGEST_SHARE = 0.7
_LONG_CHAPTER = 8000  # words
_LONGEST_TITLE = 90
_SAME_TITLE = 82  # per cent alike

_SHORT_LINE = re.compile(
    rf"(?:^|[\n\f])[ \t]*({HEADING}[^\n\f]{{1,200}}|[^\s\-–—][^\n\f]{{0,{_LONGEST_TITLE}}})(?![^\n\f])"
)
_NUMBER = r"(?:\d{1,3}|[IVXLХІl](?: ?[IVXLХІl]){0,6}|(?:[^\s\d]{2,9} ?){1,2}(?:nchi|нчи))"
_UNIT = r"(?:bob|боб|fasl|фасл|qism|қисм|bo.?lim|бўлим|mavzu|мавзу|dars|дарс|parda|парда)\b"
_NAMED = re.compile(rf"(?i)(?:{_NUMBER} ?[-–.]? ?(?:{_UNIT}|§)|§ ?\d{{1,3}})[.: ]*")
_NUMBERED = re.compile(r"[IVXLХІ]{1,7}\.?$|\d{1,2}\.$|(?:[IVXLХІ]{1,7}|\d{1,2})\. *(?=\D)")
_NO_TITLE = re.compile(r"[!,:;]$|\.\.|…|ISBN|©|\d{3}|[-–:] ?\d\d\b|(?i:nashriyot|нашри[её]т|toshkent$|тошкент$)")


@dataclass(frozen=True)
class Chapter:
    title: str
    start: int  # word positions
    stop: int


def find_chapters(text: Text) -> list[Chapter]:
    """Headings of one kind, the surest kind that divides the text. What stands before the first is no chapter."""
    short = ((match.start(1), match.end(), match[1].strip(" \t\r")) for match in _SHORT_LINE.finditer(text.source))
    lines = [(start, end, line) for start, end, line in short if line.isupper() or list(_kinds(line, 0))]
    repeats = Counter(line for _, _, line in lines)
    kinds: dict[int, list[tuple[int, str]]] = {}
    for (start, end, line), (next_start, _, following) in pairwise([*lines, (0, 0, "")]):
        is_continued = following.lstrip(HEADING).isupper() and not text.source[end:next_start][:99].strip()
        for kind in _kinds(line, repeats[line]):
            title = f"{line} {following}" if is_continued and not _NO_TITLE.search(following) else line
            kinds.setdefault(kind, []).append((start, title))
    divisions = [list(_between(text, headings)) for _, headings in sorted(kinds.items())]
    divisions = [chapters for chapters in divisions if _longest(chapters) < _LARGEST_SHARE * len(text.ids)]
    # Three parts of a novel are of less use than its fifty chapters.
    return min(divisions, key=lambda chapters: max(_longest(chapters), _LONG_CHAPTER) // _LONG_CHAPTER, default=[])


def _longest(chapters: list[Chapter]) -> float:
    if len(chapters) < 2:
        return math.inf
    return max(chapters[0].start, *(chapter.stop - chapter.start for chapter in chapters))


def _kinds(line: str, repeats: int) -> Iterator[int]:
    if line.startswith(HEADING):
        yield 0
    named, numbered = _NAMED.match(line), _NUMBERED.match(line)
    if named and not line[named.end() :][:1].islower() and not line.endswith((",", "?")):
        yield 1
    if numbered and (numbered.end() == len(line) or line.isupper()):
        yield 2
    if line.isupper() and len(line) > 2 and repeats < 5 and not _NO_TITLE.search(line):
        yield 3


def _between(text: Text, headings: list[tuple[int, str]]) -> Iterator[Chapter]:
    edges = [*text.starts.searchsorted([start for start, _ in headings]).tolist(), len(text.ids)]
    titles = [" ".join(title.replace(HEADING, "").split()) for _, title in headings]
    # The second line of a heading is already in the title of the first.
    firsts = [
        place - (place > 0 and titles[place - 1].endswith(title) and edges[place] - edges[place - 1] < _FEWEST_WORDS)
        for place, title in enumerate(titles)
        if edges[place + 1] - edges[place] >= _FEWEST_WORDS
    ]
    for first, following in pairwise([*firsts, len(titles)]):
        yield Chapter(titles[first][:_LONGEST_TITLE], edges[first], edges[following])


def chapter_named(name: str, titles: Sequence[str]) -> int | None:
    """The number of the chapter that has this title, but for a suffix or a slip: "gilam paypoqdan"."""
    wanted, own = folded(name), [folded(title) for title in titles]
    found = process.extractOne(wanted, own, scorer=fuzz.ratio, score_cutoff=_SAME_TITLE)
    holders = [row for row, title in enumerate(own) if " " in wanted and f" {wanted}" in f" {title}"]
    return found[2] + 1 if found else holders[0] + 1 if len(holders) == 1 else None
