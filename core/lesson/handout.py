"""What a handout holds: the text in paragraphs, its new words, and two exercises with their answers."""

import random
import re
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np

from core.explaining.hard_sentences import quotable
from core.explaining.wording import FIRST_TEXTBOOKS, Word, Wording
from core.grading.cautions import Cautions
from core.lesson.glossary import example_sentences, sense_of, uses_of
from core.lesson.layout import VERSE_LINE, Layout, Run, without_markup
from core.lesson.passages import find_passages
from core.model.level import LevelScale
from core.study import Study
from core.text.chapters import table_of_contents
from core.text.pipeline import parse
from core.text.questions import answer_keys
from core.text.quoting import opening, pieces, quote
from core.text.transliteration import folded

LONGEST_TEXT = 12_000  # words; from a longer one the best passage is taken

_PASSAGE_LENGTHS = (500, 300, 150)
_MOST_WORDS, _ENOUGH_WORDS = 15, 6
_GAPS, _PAIRS, _FEWEST_PAIRS = 6, 8, 3
_EXERCISE_SENTENCE = range(4, 26)  # words
_ITEM = re.compile(r"(?m)^[ \t#*]{0,9}(?:\d{1,2}[.)]|[A-Ea-eА-Да-д]\))\s")
_FEWEST_ITEMS, _WORDS_PER_ITEM = 3, 60  # a lecture has a numbered list too
_FIRST_LINE = re.compile(r"\s*[^\n\f]*")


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
    answer_key: str  # the teacher's own
    cautions: Cautions


def make_handout(study: Study, grade: int) -> Handout:
    source = study.text.source
    is_excerpt = len(study.digest) > LONGEST_TEXT and not study.intake.questions
    is_whole = not (is_excerpt or study.chapter)
    keys = answer_keys(source) if is_whole else []
    left_out = [*keys, table_of_contents(source)]
    wording = _passage(study.main_wording, study.model.scale, grade) if is_excerpt else study.wording
    is_kept = ~np.any([(each.start <= wording.text.starts) & (wording.text.starts < each.stop) for each in left_out], 0)
    title, heading = _title(study, 0 if is_excerpt else _heading_words(study))
    is_kept[:heading] = False
    if not is_kept.any():
        is_kept, heading, keys, left_out = ~is_kept, 0, [], []
    wording = wording.part(is_kept)

    words, text = _words(wording, grade), wording.text
    items = len(_ITEM.findall(source, text.starts[0], text.ends[-1]))
    is_worksheet = bool(study.report.questions) or items >= max(_FEWEST_ITEMS, len(text.ids) / _WORDS_PER_ITEM)
    is_new = np.isin(np.arange(len(text.ids)), [use for word in words for use in uses_of(word, wording)])
    layout = Layout(wording, is_new, is_worksheet)
    # A book in plain text has mostly been copied out of a PDF, with its running headers.
    has_headers = "\f" in source.rstrip() or not (is_whole or study.intake.document.has_layout)
    if is_excerpt or (has_headers and not is_worksheet):
        paragraphs = layout.as_in_a_book()
    else:
        paragraphs = layout.as_typed(_extent(study, heading), left_out)

    glossary = [(word.lemma, sense.meaning if (sense := sense_of(word, "latin")) else "") for word in words]
    explained = [pair for pair in glossary if pair[1]][:_PAIRS]
    are_words = len(explained) >= _FEWEST_PAIRS
    return Handout(
        title=title,
        grade=grade,
        is_excerpt=is_excerpt,
        is_worksheet=is_worksheet,
        paragraphs=list(paragraphs),
        glossary=glossary,
        gaps=_gaps(wording, words),
        pairs=explained if are_words else _halves(wording),
        pairs_are_words=are_words,
        answer_key="\n".join(without_markup(source[key.start : key.stop]).strip() for key in keys),
        cautions=Cautions.of(study.report, grade),
    )


def _extent(study: Study, heading_words: int) -> range:
    """The whole text's or its chapter's place in the source, from the end of its heading."""
    text, chapter = study.intake.text, study.chosen_chapter
    if not chapter:
        return range(len(_first_line(text.source)) if heading_words else 0, len(text.source))
    first = chapter.start + heading_words
    start = text.ends[first - 1] if heading_words else text.source.rfind("\n", 0, text.starts[first]) + 1
    is_last = chapter.stop == len(text.ids)
    return range(start, len(text.source) if is_last else text.source.rfind("\n", 0, text.starts[chapter.stop]))


def _passage(wording: Wording, scale: LevelScale, grade: int) -> Wording:
    found = (passage for length in _PASSAGE_LENGTHS for passage in find_passages(wording, scale, grade, length))
    fallback = 0, int(wording.sentences[wording.sentences.searchsorted(_PASSAGE_LENGTHS[0], side="right") - 1])
    first, stop = next(((passage.first, passage.stop) for passage in found), fallback)
    return wording.part(slice(first, stop or _PASSAGE_LENGTHS[0]))


def _title(study: Study, heading_words: int) -> tuple[str, int]:
    """With the number of the text's opening words that it stands for."""
    chapter = study.chosen_chapter
    named = study.work.title if study.work else PurePath(study.file_name).stem.replace("_", " ").strip("- ")
    if chapter:
        return ". ".join(filter(None, ["" if chapter.is_apart else named, chapter.title])), heading_words
    heading = without_markup(_first_line(study.text.source)).strip() if heading_words else ""
    if study.work:
        return named, heading_words if folded(heading) == folded(named) else 0
    return heading or named or "Matn", heading_words


def _heading_words(study: Study) -> int:
    """A short first line with no stop is a heading, unless the next is as short, as in verse."""
    text = study.text
    if study.chosen_chapter:
        known = parse(study.chosen_chapter.title).words()
        return len(known) if text.part(slice(len(known))).words() == known else 0
    lines, line = text.line_starts()[1:3].tolist(), _first_line(text.source)
    if not lines or lines[0] > VERSE_LINE or text.ends[lines[0] - 1] > len(line) or _ITEM.match(line.strip()):
        return 0
    gap = text.source[text.ends[lines[0] - 1] : text.starts[lines[0]]]
    stands_apart = gap.count("\n") > 1 or [*lines, len(text.ids)][1] - lines[0] > VERSE_LINE
    is_followed_anew = text.capitals[lines[0]] or opening(text, lines[0])[:1].isdigit()
    return lines[0] if stands_apart and is_followed_anew and not line.rstrip().endswith((".", ",", ":", ";")) else 0


def _first_line(source: str) -> str:
    """With the blank ones before it."""
    return next(_FIRST_LINE.finditer(source))[0]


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


def _gaps(wording: Wording, words: list[Word]) -> list[Gap]:
    """One in each sentence: the new words, and then the longest words of other sentences."""
    text, lemmas = wording.text, wording.lemma_ids[wording.text.ids]
    wanted = []  # sentences, each with the position of a gap
    for word, row in zip(words, example_sentences(words, wording), strict=True):
        if row is not None and wording.sentence_sizes[row] in _EXERCISE_SENTENCE:
            uses = uses_of(word, wording)
            wanted.append((row, int(uses[uses.searchsorted(wording.sentences[row])])))
    letters = (text.vocabulary.letters * (wording.is_real & ~wording.is_name & ~wording.is_flagged))[text.ids]
    for row in _plain_sentences(wording):
        first, stop = wording.span(row)
        wanted.append((row, first + int(letters[first : stop - 1].argmax())))
    gaps: dict[int, int] = {}
    for row, position in wanted:
        # A sentence that has the word twice would show its own answer.
        is_once = np.count_nonzero(lemmas[slice(*wording.span(row))] == lemmas[position]) == 1
        if is_once and len(gaps) < _GAPS and lemmas[position] not in lemmas[list(gaps.values())]:
            gaps.setdefault(row, position)
    return [_gap(wording, row, gaps[row]) for row in sorted(gaps)]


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
    usable = quotable(wording) & wording.is_uzbek & (wording.sentence_sizes < _EXERCISE_SENTENCE.stop)
    long_enough = usable & (wording.sentence_sizes >= _EXERCISE_SENTENCE.start)
    rows = np.flatnonzero(long_enough if long_enough.sum() >= _GAPS else usable & (wording.sentence_sizes > 1))
    return list(map(int, rows[:: max(len(rows) // (2 * _GAPS), 1)]))
