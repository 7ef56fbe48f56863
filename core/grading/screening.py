"""Refusing what is not Uzbek prose or verse, and naming the cause."""

import numpy as np

from core.limits import MIN_WORDS
from core.refusal import Reason, Refusal
from core.text import words
from core.text.alphabet import FOREIGN
from core.text.lexicon import is_common
from core.text.pipeline import Text
from core.text.words import Words

_SAMPLE = 1000
_FEWEST_DISTINCT = 25
_NUMBERS_PER_WORD = 2.5  # algebra books have about one
_SINGLE_LETTERS = 0.4
# Tajik shares a third of its words with Uzbek, but not these.
_TAJIK = {b"az", b"dar", b"ba", b"baroi", b"ast", b"bo", b"bud", b"kard", b"in", b"mekunad", b"meshavad", b"xud"}


def screen(text: Text) -> None:
    reason = _fault(text)
    if reason:
        raise Refusal(reason)


def _fault(text: Text) -> Reason | None:
    length = len(text.ids)
    is_digit = np.frombuffer(text.codes, dtype=np.uint8) - np.uint8(ord("0")) < 10
    numbers = np.count_nonzero(is_digit[1:] > is_digit[:-1])
    if numbers > max(_NUMBERS_PER_WORD * length, MIN_WORDS):
        return Reason.NOT_PROSE
    if length < MIN_WORDS:
        if length and (text.ends - text.starts).max() > 10 * words.WIDTH:
            return Reason.GARBLED
        return Reason.TOO_SHORT if text.source.strip() else Reason.EMPTY

    sample = text.ids[np.linspace(0, length - 1, min(length, _SAMPLE)).astype(np.intp)]
    single_letters = np.count_nonzero(words.lengths(text.skeletons[sample]) == 1) / len(sample)
    if single_letters > _SINGLE_LETTERS and numbers < length * single_letters / 4:  # formulas have numbers too
        return Reason.FRAGMENTS
    # The words of another alphabet all look alike here.
    if len(text.vocabulary) < min(_FEWEST_DISTINCT, length / 2) and FOREIGN not in words.join(text.vocabulary):
        return Reason.REPETITIVE
    if _is_uzbek(text.vocabulary[sample], text.skeletons[sample]):
        return None
    if _is_garbage(text):
        return Reason.GARBLED
    return Reason.FRAGMENTS if single_letters > 0.6 * _SINGLE_LETTERS else Reason.NOT_UZBEK


def _is_uzbek(spelled: Words, skeletons: Words) -> bool:
    """Of the longer words, 90% are common ones in modern prose, 70% in Navoiy, and 15% in Karakalpak."""
    longer = skeletons.compress(words.longer_than(skeletons, 3))
    foreign = sum(FOREIGN in word or word in _TAJIK for word in spelled.tolist()) / len(spelled)
    share = np.count_nonzero(is_common(longer)) / max(len(longer), 1)
    # A short text gets the benefit of its sampling error.
    return bool(len(longer) >= len(spelled) / 10 and share - foreign >= 0.5 - 0.8 / np.sqrt(len(longer)))


def _is_garbage(text: Text) -> bool:
    """No language is written in accented letters alone (Ìóàëëà), without vowels (%XJXQ), or as ЎР»Рё."""
    middle = text.source[len(text.source) // 4 :][:20_000]
    visible = [character for character in middle if not character.isspace()]
    accented = sum("\x80" <= character <= "\xff" or "\ue000" <= character <= "\ufffd" for character in visible)
    misread_utf8 = sum(character in "РСÐÑ" for character in visible)
    spelled = words.join(text.vocabulary)
    vowels = sum(map(spelled.count, b"aeiou" + FOREIGN)) / (len(spelled) - len(text.vocabulary))
    return max(accented, misread_utf8) > 0.3 * len(visible) or vowels < 0.25
