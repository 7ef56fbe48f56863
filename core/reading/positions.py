"""Reading a PDF page by where its letters stand, not by the order they were drawn in.

Word takes қ, ғ and ҳ from a second font and may draw them after the rest of the line: "қишлоқ" comes out as
"ишло  қ қ". Typesetters leave spaces of no width where a word may be hyphenated: "de yar li" for "deyarli".
"""

import math
import re
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium

# As a share of the line's height. The narrowest real space is about 0.17.
WORD_GAP = 0.14


class Letter(NamedTuple):
    character: str
    left: float
    right: float
    bottom: float
    top: float
    follows_space: bool


def read(page: pdfium.PdfTextPage) -> str:
    # Unlike the page's text, these keep one character for each index.
    codes = (pdfium.raw.FPDFText_GetUnicode(page.raw, index) for index in range(page.count_chars()))
    text = "".join(chr(code) if 0 < code < 0xD800 or 0xE000 <= code <= 0xFFFF else " " for code in codes)
    return re.sub(r"[^\r\n\x02\ufffe]+", lambda line: _line(page, line[0], line.start()), text)


def _line(page: pdfium.PdfTextPage, line: str, start: int) -> str:
    box = pdfium.raw.FS_RECTF()
    letters = []
    for offset, character in enumerate(line):
        if not character.isspace() and pdfium.raw.FPDFText_GetLooseCharBox(page.raw, start + offset, box):
            letters.append(Letter(character, box.left, box.right, box.bottom, box.top, line[offset - 1].isspace()))
    upright = math.cos(pdfium.raw.FPDFText_GetCharAngle(page.raw, start)) > 0.9
    if not letters or not upright or max(letter.bottom for letter in letters) >= min(letter.top for letter in letters):
        return line  # Not one level row, so left to right is not its order.
    letters.sort(key=lambda letter: letter.left)
    return letters[0].character + "".join(" " * _apart(a, b) + b.character for a, b in pairwise(letters))


def _apart(before: Letter, after: Letter) -> bool:
    height = min(before.top - before.bottom, after.top - after.bottom)
    return after.follows_space and after.left - before.right > WORD_GAP * height
