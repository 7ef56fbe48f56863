"""Grades as people write them: 6-sinf, 6-A sinf, oltinchi sinf, VI синф, для 6 класса, grade 6."""

import re

from core.text import alphabet, words
from core.text.spelling import spell

_TITLE_PAGE_WORDS = 120
_NAMED = [
    "i|birinchi|perv(?:|y|o|om|ogo)|first|one",
    "ii|ikkinchi|vtor(?:oy|om|ogo|omu)|second|two",
    "iii|uchinchi|tret(?:iy|yem|yego|yemu)|third|three",
    "iv|tortinchi|chetv(?:yo|e)rt(?:y|om|ogo|omu)|fourth|four",
    "v|beshinchi|pyat(?:i|y|om|ogo|omu)|fifth|five",
    "vi|olti(?:nchi)?|shest(?:i|oy|om|ogo|omu)|sixth|six",
    "vii|y?ettinchi|se(?:mi|dmoy|dmom|dmogo|dmomu)|seventh|seven",
    "viii|sakkizinchi|vosm(?:i|oy|om|ogo|omu)|eighth|eight",
    "ix|to[qk]{1,2}izinchi|devyat(?:i|y|om|ogo|omu)|ninth|nine",
    "x|[ou]ninchi|desyat(?:i|y|om|ogo|omu)|tenth|ten",
    "xi|[ou]n ?birinchi|odinnad(?:t?s)at(?:i|y|om|ogo|omu)|eleventh|eleven",
]
_NUMBER = rf"\d{{1,2}}|{'|'.join(reversed(_NAMED))}"
# Between the number and the noun: an ordinal ending (6-nchi, 6-го, 6th) and the class's letter (6-A).
MENTION = re.compile(
    rf"\b(?:({_NUMBER})(?: (?:i?nchi|chi|o?go|o?y|o?m|o?mu|th|st|nd|rd))?(?: [a-gv])? ?(?:si?nf|sinif|klass|grade)\w*"
    rf"|(?:grade|class|year) ({_NUMBER}))\b"
)


def plain(text: str) -> str:
    """Words and numbers in lower-case Latin, with no apostrophes or marks: "Ўн бир, 6-А" gives "on bir 6 a"."""
    tokens = re.findall(rb"\d+|[`-\xff]+", alphabet.encode(text))
    spelled, _ = spell(words.split(b" ".join([b"", *tokens, b""])))
    return " ".join(words.join(spelled).translate(None, b"`" + alphabet.FOREIGN).decode().split())


def grades_in(plain_text: str) -> list[int]:
    return [_number(before or after) for before, after in MENTION.findall(plain_text)]


def grade_named(plain_text: str) -> int | None:
    """A number that stands alone, with no "sinf": 7, yettinchilarga, седьмого."""
    match = re.fullmatch(rf"({_NUMBER})(?:lar)?(?:ga)?(?: th)?", plain_text)
    return _number(match[1]) if match else None


def title_page_grades(source: str) -> list[int]:
    """The grade that a textbook's first lines name, or two where they say "10–11-sinflar"."""
    opening = plain(" ".join(source[:20_000].split()[:_TITLE_PAGE_WORDS]))
    # "In grade 6 you learned" is the preface of grade 7.
    mention = next((found for found in MENTION.finditer(opening) if "sinfda" not in found[0]), None)
    if not mention:
        return []
    [grade] = grades_in(mention[0])
    return [grade, grade - 1] if opening[: mention.start()].split()[-1:] == [str(grade - 1)] else [grade]


def _number(written: str) -> int:
    if written.isdigit():
        return int(written)
    return next(grade for grade, names in enumerate(_NAMED, 1) if re.fullmatch(names, written))
