"""What a message states exactly, and so is read by rule: grades, ages, lengths, numbers, scripts and subjects."""

import re
from dataclasses import dataclass

from core import resources
from core.text.grades import AGE, MENTION, NUMBERED, age_in, grade_of_age, grades_in, number_of

LAST = -1  # the number of "the last one"

_LENGTH = re.compile(r"\b(\d{2,4}) (?:ta )?(?:so?u?z|slov|word)\w*|\bslov na (\d{2,4})\b")
_AMOUNT = re.compile(r"\b\d+ (?:ta|tas\w+|gap\w*|daqiqa\w*|minut\w*|soat\w*|kun\w*|qism\w*|variant\w*|shtuk)\b")
_ORDINAL = rf"(\d{{1,3}}|{NUMBERED}|o[xh]irgi|posledn\w+|last)(?: ?i?n?chi)?"
_RANGE = re.compile(r"\b(\d{1,3}) (?:dan|do|po|to) (\d{1,3})\b")
_ITEM = "matn|fayl|kitob|hikoya|ertak|asar|tekst|knig|text|one|book"
POINTER = re.compile(rf"\b{_ORDINAL}(?: ?si\w*| (?:{_ITEM})\w*|(?<=oye)\b)")
_NUMBER = re.compile(rf"\b(?=\d|\w{{3}}){_ORDINAL}(?:lar)?(?:[dg]a|si\w*|ni)?\b")
_TO_COME = re.compile(r"\b(?:quyidagi|pastdagi|hozir (?:yubor|tashla|jonat)|seychas (?:prishl|skin|otprav)|following)")
_SHORT = re.compile(r"\b(?:[qk]is[qk]a|yup[qk]a|kichik?roq|kichkinaroq|(?:po)?koro[tc]|short)")
_SCRIPT = re.compile(r"\b(?:(k[iy]?ri|cyril)|l[oa]tin)\w*")


@dataclass(frozen=True)
class Slots:
    grade: int | None = None
    age: int | None = None  # if the grade was given as a child's age
    length: int | None = None  # of a passage, in words
    page: int | None = None
    chapter: int | None = None
    quarter: int | None = None  # of the school year
    item: int | None = None  # of a list: "birinchisi"
    numbers: tuple[int, ...] = ()  # the others
    script: str | None = None
    genre: str | None = None
    subject: str | None = None  # of school
    wants_short: bool = False
    text_is_to_come: bool = False


def read_slots(text: str) -> Slots:
    """`text` is in plain spelling, without the message's names."""
    grades, age, length = grades_in(text), age_in(text), _LENGTH.search(text)
    rest = _AMOUNT.sub("", _LENGTH.sub("", AGE.sub("", MENTION.sub("", text))))
    page, rest = _counted(r"bet|sahifa|str\b|stranits?|page", rest)
    chapter, rest = _counted(r"bob(?!o)|glav|chapter", rest)
    quarter, rest = _counted(r"chorak|chetvert[iy]?\b|quarter", rest)
    pointer = POINTER.search(rest)
    # "Lotindan kirillga": the script wanted is the one that is not left.
    scripts = [match for match in _SCRIPT.finditer(text) if not match[0].endswith("dan")]
    return Slots(
        grade=grades[0] if grades else grade_of_age(age) if age else None,
        age=None if grades else age,
        length=int(length[1] or length[2]) if length else None,
        page=page,
        chapter=chapter,
        quarter=quarter,
        item=_number(pointer[1]) if pointer else None,
        numbers=_numbers(rest),
        script=("cyrillic" if scripts[-1][1] else "latin") if scripts else None,
        genre=next(iter(_named("genres.tsv", "genre", text)), None),
        subject=max((named := _named("subjects.tsv", "subject", text)), key=named.__getitem__, default=None),
        wants_short=bool(_SHORT.search(text)),
        text_is_to_come=bool(_TO_COME.search(text)),
    )


def _counted(noun: str, text: str) -> tuple[int | None, str]:
    """The number that stands with the noun, as in "45-bet" or "page 45", and the text without the two."""
    match = re.search(rf"\b{_ORDINAL} (?:{noun})\w*", text) or re.search(rf"\b(?:{noun})\w* (\d{{1,3}})\b", text)
    return (_number(match[1]), text.replace(match[0], "", 1)) if match else (None, text)


def _numbers(text: str) -> tuple[int, ...]:
    ranged = [number for first, last in _RANGE.findall(text) for number in range(int(first), int(last) + 1)]
    return tuple(dict.fromkeys([*ranged, *map(_number, _NUMBER.findall(text))]))


def _number(written: str) -> int:
    return number_of(written) or LAST * (not written.isdigit())


def _named(table: str, column: str, text: str) -> dict[str, int]:
    """The rows that the text names, each with the length of its name: "jahon tarixi" is more than "tarix"."""
    rows = ((row[column], name) for row in resources.table(table) for name in row["typed"].split(";"))
    return {value: len(name) for value, name in rows if name and f" {name}" in f" {text}"}
