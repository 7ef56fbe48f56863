"""Which printed page each word of a book stands on."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np

from core.arrays import Ints
from core.text.pipeline import Text

# A form feed, or what converters and typesetting programs print once on each page.
_PAGE_BREAKS = [re.compile(mark) for mark in (r"\f", r"-- \d+ of \d+ --", r"={5} PAGE \d+ ={5}", r"\.indd +\d+")]
_EDGE_NUMBER = re.compile(r"^\W*(\d{1,3})\b|\b(\d{1,3})\W*$")
_EDGE_LINES = 4
_NEIGHBOURS = 5


def printed_pages(text: Text) -> Ints:
    """Rows of (first word, printed number), with 0 where the printed numbers do not confirm one.

    A file's tenth page is seldom page 10. The number counts only where most pages around it print numbers
    at the same distance from their own places in the file.
    """
    breaks = max(([match.end() for match in mark.finditer(text.source)] for mark in _PAGE_BREAKS), key=len)
    edges = [0, *breaks, len(text.source)]
    offsets = [
        {number - place for number in _numbers_at_edges(text.source[start:stop])}
        for place, (start, stop) in enumerate(pairwise(edges))
    ]
    numbers = []
    for place in range(len(offsets)):
        nearby = offsets[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]
        votes = Counter(offset for page in nearby for offset in sorted(page)).most_common(1)
        confirmed = votes and votes[0][1] > max(len(nearby) / 2, 2)
        numbers.append(max(place + votes[0][0], 0) if confirmed else 0)
    return np.column_stack([text.starts.searchsorted(edges[:-1]), numbers])


def _numbers_at_edges(page: str) -> set[int]:
    for mark in _PAGE_BREAKS:
        page = mark.sub("", page)
    lines = [line.strip() for line in page.splitlines() if line.strip()]
    found = (_EDGE_NUMBER.findall(line[:200]) for line in lines[:_EDGE_LINES] + lines[-_EDGE_LINES:])
    return {int(first or last) for line in found for first, last in line}
