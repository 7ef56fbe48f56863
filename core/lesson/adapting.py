"""What to change so that a text fits a lower grade: the words to replace and the sentences to split."""

from dataclasses import dataclass

import numpy as np

from core.explaining.hard_sentences import quotable
from core.explaining.wording import FIRST_TEXTBOOKS, Wording
from core.lesson.glossary import sense_of
from core.text.pipeline import parse
from core.text.quoting import quote

_MOST_WORDS, _MOST_SENTENCES = 12, 5
_SHORTEST_HALF = 4  # words
_CONJUNCTIONS = parse("ammo lekin biroq chunki balki shuning negaki holbuki zero").vocabulary.keys
_CLAUSE_ENDINGS = ("ib", "ab", "ki", "sa", "di", "kack", "kanda", "kanida", "kan")  # skeletons: -gach is -kack


@dataclass(frozen=True)
class Replacement:
    word: str  # as the text has it
    uses: int
    synonym: str
    meaning: str


@dataclass(frozen=True)
class Split:
    before: str
    after: str  # empty where no comma shows a place to cut
    words: int


@dataclass(frozen=True)
class Advice:
    """The most useful first."""

    replacements: list[Replacement]
    splits: list[Split]


def longest_sentence(grade: int) -> int:
    """In words: about half as long again as is usual in the grade's textbooks."""
    return 7 + grade


def advise(wording: Wording, grade: int) -> Advice:
    return Advice(_replacements(wording, grade), _splits(wording, grade))


def _replacements(wording: Wording, grade: int) -> list[Replacement]:
    script, known = wording.text.script, max(grade, FIRST_TEXTBOOKS)
    senses = [(word, sense_of(word, script)) for word in wording.words_to_teach(grade)]
    # A word is worth replacing by how often it is used and how late it is learned; one with a synonym is quicker done.
    senses.sort(
        key=lambda pair: -pair[0].uses * (pair[0].first_grade - known) * (3 if pair[1] and pair[1].synonym else 1)
    )
    return [
        Replacement(word.forms[0], word.uses, sense.synonym if sense else "", sense.meaning if sense else "")
        for word, sense in senses[:_MOST_WORDS]
    ]


def _splits(wording: Wording, grade: int) -> list[Split]:
    sizes = wording.sentence_sizes * quotable(wording)
    rows = (-sizes).argsort(kind="stable")[:_MOST_SENTENCES]
    return [_split(wording, *wording.span(row)) for row in rows.tolist() if sizes[row] > longest_sentence(grade)]


def _split(wording: Wording, first: int, stop: int) -> Split:
    """At the comma nearest the middle, and rather at one that ends a clause."""
    text, cuts = wording.text, range(first + _SHORTEST_HALF, stop - _SHORTEST_HALF + 1)
    at_marks = [cut for cut in cuts if text.source.startswith((",", ";", ":"), text.ends[cut - 1])]

    def awkwardness(cut: int) -> float:
        last, following = text.vocabulary[text.ids[cut - 1 : cut]], text.vocabulary.keys[text.ids[cut]]
        ends_clause = last.skeleton_strings()[0].endswith(_CLAUSE_ENDINGS) or np.isin(following, _CONJUNCTIONS)
        return abs(cut - (first + stop) / 2) + (0 if ends_clause else (stop - first) / 4)

    if not at_marks:
        return Split(quote(text, first, stop), "", stop - first)
    cut = min(at_marks, key=awkwardness)
    return Split(quote(text, first, cut), quote(text, cut, stop), stop - first)
