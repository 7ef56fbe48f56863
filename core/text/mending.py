"""Repairs that depend on a character's neighbours. Each keeps the length, so positions still match the text."""

import re
from collections.abc import Callable

from core.text.alphabet import CYRILLIC, JOINER, coded

_LETTER = r"[a-z\x80-\xff]"
_CYRILLIC = f"[{CYRILLIC}]"


def _join(match: re.Match[bytes]) -> bytes:
    return JOINER * len(match[0])


def _blank(match: re.Match[bytes]) -> bytes:
    return b" " * len(match[0])


def _rule(sign: str, context: str) -> tuple[bytes, re.Pattern[bytes]]:
    # A pattern that opens with a plain character is searched for many times faster.
    return sign.encode(), re.compile(re.escape(sign).encode() + coded(context))


_LOST_LETTER = _rule("?", f"(?<={_CYRILLIC}.)(?={_CYRILLIC})")[1]
_REPAIRS: list[tuple[tuple[bytes, re.Pattern[bytes]], bytes | Callable[[re.Match[bytes]], bytes]]] = [
    # Download stamps and links: @ELEKTRON_DARSLIKBOT dan yuklab olindi, www.ziyouz.com kutubxonasi.
    (_rule("@", r"[a-z0-9]+(?: darslikbot| uz)?(?:\s+dan\s+yuklab\s+olindi\.?)?"), _blank),
    (_rule("w", r"ww\.[a-z0-9./-]+(?:\s+kutubxonasi)?"), _blank),
    (_rule("h", r"ttps?://[a-z0-9./-]*"), _blank),
    # Page markers left by PDF converters: -- 12 of 160 --, ===== PAGE 12 =====.
    (_rule("-", r"- \d+ of \d+ --"), _blank),
    (_rule("\n", r" {6}page \d+ {6}"), _blank),
    # Fonts and OCR put other signs for the apostrophe (to4g4ri, bo*yi) and a zero for O (0‘zbek).
    (_rule("4", rf"(?<=[og].)(?:(?={_LETTER})|(?<={_LETTER}g.))"), b"`"),
    (_rule("*", rf"(?<=[og].)(?={_LETTER})"), b"`"),
    (_rule('"', rf"(?<=[og].)(?={_LETTER}{_LETTER})(?<!ng.)"), b"`"),
    (_rule("0", rf"(?<![0-9].)(?=`{_LETTER})"), b"o"),
    # A hyphen never parts a word, at a line's end (ham-/da, ikkin -/chi) or within it (ota-ona). Books and
    # scripts disagree on where one stands (aql-u, ақлу), and a line's end hides the difference.
    (_rule("-", rf"(?<=[`-\xff].)(?:[ ~]{{0,2}}\n\s{{0,8}}| )?(?={_LETTER})"), _join),
    (_rule("~", rf"(?<=[`-\xff].)(?: ?\n\s{{0,8}}| )(?={_LETTER})"), _join),
]


def mend(codes: bytes) -> bytes:
    codes = codes.replace(b" -\n", b"~-\n")
    for (sign, pattern), repair in _REPAIRS:
        if sign in codes:
            codes = pattern.sub(repair, codes)
    return _restore_lost_letters(codes)


def _restore_lost_letters(codes: bytes) -> bytes:
    """Windows-1251 has no қ, ғ or ҳ and saves each as "?": ҳақиқат becomes ?а?и?ат.

    Only a text with such marks inside its words is touched. There, a mark is a question only where a
    sentence can end. The commonest of the three letters stands in, and `skeleton` does not tell them apart.
    """
    marks = codes.count(b"?")
    if not marks or len(_LOST_LETTER.findall(codes)) < marks / 10:
        return codes
    before_a_letter = rf"\?(?=\?*-?{_CYRILLIC})"
    after_a_vowel = r"\?(?<=[оў]\?)|\?(?<=[^мдн][иу]\?)|\?(?<=[ая]л\?)|\?(?=[,.;:?])"
    return re.sub(coded(f"{before_a_letter}|{after_a_vowel}"), coded("қ"), codes)
