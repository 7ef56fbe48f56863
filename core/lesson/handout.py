"""What a handout holds: the text in paragraphs, its new words, and two exercises with their answers."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from core.digest import Digest
from core.explaining.hard_sentences import quotable
from core.explaining.wording import FIRST_TEXTBOOKS, Word, Wording
from core.lesson.glossary import example_sentences, sense_of, uses_of
from core.lesson.passages import find_passages
from core.model.level import LevelScale
from core.text.pipeline import parse
from core.text.quoting import gap_before, opening, opens_paragraph, parted, pieces, quote

LONGEST_TEXT = 12_000  # words; from a longer one the best passage is taken

_PASSAGE_LENGTHS = (500, 300, 150)
_MOST_WORDS, _ENOUGH_WORDS = 15, 6
_GAPS, _PAIRS, _FEWEST_PAIRS = 6, 8, 3
_EXERCISE_SENTENCE = range(4, 26)  # words
_WORDS_BETWEEN_COUNTS = 25
_VERSE_LINE = 8  # words at most
_STANZA = 4  # lines, where no blank line parts them
_ITEM = re.compile(r"(?m)^[ \t#*]{0,9}(?:\d{1,2}[.)]|[A-Ea-eА-Да-д]\))\s")
_FEWEST_ITEMS, _WORDS_PER_ITEM = 3, 60  # a lecture has a numbered list too


@dataclass(frozen=True)
class Run:
    text: str
    is_new: bool = False
    count: int | None = None  # the running count of words, printed after it


@dataclass(frozen=True)
class Gap:
    before: str
    word: str
    after: str


@dataclass(frozen=True)
class Handout:
    """All in the text's own script, but for the meanings, which are in Latin."""

    title: str
    grade: int
    is_excerpt: bool
    is_worksheet: bool  # it numbers its own tasks, and is not for reading against the clock
    paragraphs: list[list[Run]]
    glossary: list[tuple[str, str]]  # the meaning is empty where we have none
    gaps: list[Gap]
    pairs: list[tuple[str, str]]  # a word and its meaning or, for want of those, the two halves of a sentence
    pairs_are_words: bool


def make_handout(wording: Wording, scale: LevelScale, grade: int, title: str) -> Handout:
    is_excerpt = len(wording.digest) > LONGEST_TEXT
    if is_excerpt:
        found = (passage for length in _PASSAGE_LENGTHS for passage in find_passages(wording, scale, grade, length))
        fallback = 0, int(wording.sentences[wording.sentences.searchsorted(_PASSAGE_LENGTHS[0], side="right") - 1])
        first, stop = next(((passage.first, passage.stop) for passage in found), fallback)
        wording = _part(wording, first, stop or _PASSAGE_LENGTHS[0])
    words = _words(wording, grade)
    glossary = [(word.lemma, sense.meaning if (sense := sense_of(word, "latin")) else "") for word in words]
    explained = [pair for pair in glossary if pair[1]][:_PAIRS]
    are_words = len(explained) >= _FEWEST_PAIRS
    pairs = explained if are_words else _halves(wording)
    text = wording.text
    items = len(_ITEM.findall(text.source, text.starts[0], text.ends[-1]))
    is_worksheet = items >= max(_FEWEST_ITEMS, len(text.ids) / _WORDS_PER_ITEM)
    paragraphs = list(_paragraphs(wording, words, is_worksheet))
    return Handout(
        title, grade, is_excerpt, is_worksheet, paragraphs, glossary, _gaps(wording, words), pairs, are_words
    )


def without_heading(wording: Wording, chapter: str = "") -> tuple[str, Wording]:
    """A short first line with no stop is a heading, unless the next is as short, as in verse."""
    known = parse(chapter).words()
    if known and len(known) < len(wording.digest) and wording.text.part(slice(len(known))).words() == known:
        return chapter, _part(wording, len(known), len(wording.digest))
    lines = wording.text.line_starts()[1:3].tolist()
    if not lines or lines[0] > _VERSE_LINE:
        return "", wording
    heading, gap = (
        quote(wording.text, 0, lines[0]),
        slice(wording.text.ends[lines[0] - 1], wording.text.starts[lines[0]]),
    )
    stands_apart = wording.text.source[gap].count("\n") > 1 or [*lines, len(wording.digest)][1] - lines[0] > _VERSE_LINE
    is_followed_anew = wording.text.capitals[lines[0]] or opening(wording.text, lines[0])[:1].isdigit()
    if heading.endswith((".", ",", ":", ";")) or not stands_apart or not is_followed_anew:
        return "", wording
    return heading, _part(wording, lines[0], len(wording.digest))


def _part(wording: Wording, first: int, stop: int) -> Wording:
    text = wording.text.part(slice(first, stop))
    return Wording(text, Digest.of(text), wording.norms, wording.is_poor_copy)


def shuffled(count: int) -> list[int]:
    """The same order each time, in which nothing keeps its place (Sattolo's shuffle)."""
    order, chance = list(range(count)), random.Random(count)
    for place in range(count - 1, 0, -1):
        other = chance.randrange(place)
        order[place], order[other] = order[other], order[place]
    return order


def _words(wording: Wording, grade: int) -> list[Word]:
    """The grade's new words; for an easy text, also the latest learned. In the order of the text."""
    teachable = wording.new_words()
    new = [word for word in teachable if word.first_grade > max(grade - 1, FIRST_TEXTBOOKS)]
    new.sort(key=lambda word: sense_of(word, "latin") is None)
    older = sorted(
        (word for word in teachable if word not in new[:_MOST_WORDS] and sense_of(word, "latin")),
        key=lambda word: -word.first_grade,
    )
    chosen = [*new[:_MOST_WORDS], *older[: max(_ENOUGH_WORDS - len(new), 0)]]
    return sorted(chosen, key=lambda word: uses_of(word, wording)[:1].tolist())


def _paragraphs(wording: Wording, words: list[Word], is_worksheet: bool) -> Iterator[list[Run]]:
    text = wording.text
    is_new = np.zeros(len(text.ids), dtype=np.bool_)
    for word in words:
        is_new[uses_of(word, wording)] = True
    opens_sentence = np.zeros(len(text.ids) + 1, dtype=np.bool_)
    opens_sentence[[*wording.sentences, -1]] = True
    lines = [*opens_paragraph(text, opens_sentence[:-1]).nonzero()[0].tolist(), len(text.ids)]
    is_verse = not is_worksheet and len(lines) > _STANZA and np.quantile(np.diff(lines), 0.9) <= _VERSE_LINE
    runs = [Run(f"{line}\n") for line in gap_before(text, 0).split("\n")[1:-1]]
    counted = stanza = 0
    for first, stop in pairwise(lines):
        runs.append(Run(opening(text, first)))
        stanza += 1
        after_blank_line = stop == len(text.ids) or text.source.count("\n", text.ends[stop - 1], text.starts[stop]) > 1
        ends_paragraph = not is_verse or after_blank_line or (stanza >= _STANZA and "\n\n" not in text.source)
        ending, *below = gap_before(text, stop).split("\n")
        for position, (written, after) in enumerate(pieces(text, first, stop), first + 1):
            is_counted = not is_worksheet and (
                (position == stop and ends_paragraph)
                or (opens_sentence[position] and position - counted >= _WORDS_BETWEEN_COUNTS)
            )
            counted = position if is_counted else counted
            closing, rest = parted(after) if position < stop else (ending.rstrip() if below else after, "")
            runs += [
                Run(written, bool(is_new[position - 1])),
                Run(closing, count=position if is_counted else None),
                Run(rest),
            ]
        runs += [Run(f"\n{line}") for line in below[:-1]]
        if ends_paragraph:
            yield runs
            runs, stanza = [], 0
        else:
            runs.append(Run("\n"))


def _gaps(wording: Wording, words: list[Word]) -> list[Gap]:
    """One in each sentence: the new words, and then the longest words of other sentences."""
    text = wording.text
    gaps: dict[int, int] = {}  # the sentence, and the position of its gap
    for word, row in zip(words, example_sentences(words, wording), strict=True):
        if row is not None and wording.sentence_sizes[row] in _EXERCISE_SENTENCE:
            uses = uses_of(word, wording)
            gaps.setdefault(row, int(uses[uses.searchsorted(wording.sentences[row])]))
    letters = (text.vocabulary.letters * (wording.is_real & ~wording.is_name & ~wording.is_flagged))[text.ids]
    for row in _plain_sentences(wording):
        first, stop = wording.span(row)
        if len(gaps) < _GAPS:
            gaps.setdefault(row, first + int(letters[first : stop - 1].argmax()))
    return [_gap(wording, row, gaps[row]) for row in sorted(list(gaps)[:_GAPS])]


def _gap(wording: Wording, row: int, position: int) -> Gap:
    first, stop = wording.span(row)
    written = list(pieces(wording.text, first, stop))
    before, rest = (
        "".join(map("".join, part)) for part in (written[: position - first], written[position - first + 1 :])
    )
    return Gap(
        _ITEM.sub("", opening(wording.text, first)) + before,
        written[position - first][0],
        written[position - first][1] + rest,
    )


def _halves(wording: Wording) -> list[tuple[str, str]]:
    """No half repeats, so that there is one right answer."""
    pairs: list[tuple[str, str]] = []
    for first, stop in map(wording.span, _plain_sentences(wording)):
        middle = (first + stop + 1) // 2
        left, right = quote(wording.text, first, middle), quote(wording.text, middle, stop)
        if not set('«“"') & set(left + right) and all(left != other[0] and right != other[1] for other in pairs):
            pairs.append((left, right))
    return pairs[-_GAPS:]


def _plain_sentences(wording: Wording) -> list[int]:
    usable = quotable(wording) & (wording.sentence_sizes < _EXERCISE_SENTENCE.stop)
    long_enough = usable & (wording.sentence_sizes >= _EXERCISE_SENTENCE.start)
    rows = np.flatnonzero(long_enough if long_enough.sum() >= _GAPS else usable & (wording.sentence_sizes > 1))
    return list(map(int, rows[:: max(len(rows) // (2 * _GAPS), 1)]))
