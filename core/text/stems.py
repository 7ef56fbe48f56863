"""Stems, for telling a new word from a new form of a known one."""

import re

from core.text.spelling import skeleton
from core.text.words import Words, join, split

_SUFFIXES = """lar ning ni ga ka qa da dan ta tan dagi gacha dek day cha niki si i im ing imiz ingiz miz ngiz
man san siz dir mi chi ku yu ki ib di gan kan qan ur gach guncha gani gin moq moqda moqchi mak ish uv sa ma mas may
adi ydi aman yman amiz ymiz asan ysan asiz ysiz ay aylik ar yap yapti ayap ayapti ayotgan yotgan ayotir ayozgan adigan
ydigan madi magan maydi sin dik dim ding tir il lik lig li roq gina"""
_AFTER_A_VOWEL = ["m", "ng", "b", "r", "sh"]  # ona-m, o‘yla-b; elsewhere these letters belong to the stem
_SHORTEST_STEM = 3

# Read backwards, a word's chain of suffixes is a prefix, and one greedy pass strips it.
_BACKWARDS = sorted((suffix[::-1] for suffix in _SUFFIXES.split()), key=len, reverse=True) + [
    f"{suffix[::-1]}(?=[ai])" for suffix in _AFTER_A_VOWEL
]
_CHAIN = re.compile(f" (?:(?:{'|'.join(_BACKWARDS)})(?=[^ ]{{{_SHORTEST_STEM}}}))+".encode())


def stems(words: Words) -> Words:
    """Kitoblarimizdan and kitobni give one stem. It is a skeleton: fit to compare, and not to show."""
    backwards = join(words).replace(b"`", b"")[::-1]
    return skeleton(split(_CHAIN.sub(b" ", backwards)[::-1]))
