"""What a short message asks."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from core.asking.phrases import mended, phrases, says
from core.asking.titles import works_named
from core.catalogue.catalogue import Catalogue
from core.catalogue.works import Work
from core.text.grades import AGE, MENTION, age_in, grade_named, grade_of_age, grades_in
from core.text.transliteration import fold, folded, plain

LONGEST_QUESTION = 1000  # characters

CHECK = re.compile(r"/check(?:@\w{1,40})? {0,9}(\d{1,2})(?:-?(?:sinf|синф)\w{0,9})?(?!\S)", re.IGNORECASE)
LINK = re.compile(r"(?i)(?:https?://|www\.|t\.me/)\S+")

_LENGTH = re.compile(r"\b(\d{2,4}) (?:ta )?(?:so?u?z|slov|word)|\bslov na (\d{2,4})\b")
_STANDS_OUT = re.compile(r"[«“\"]|[a-zа-яўқғҳ] [A-ZА-ЯЎҚҒҲ][a-zа-я]")
_QUOTED = re.compile('[«“"]([^«»“”"]{1,100})[»”"]')
_LONGEST_HINTED = 12  # words


class Intent(StrEnum):
    """The values name the groups of `data/phrases.txt`."""

    DISTRESS = "distress"
    METHODS = "methods"
    CONTENTS = "contents"
    CHART = "chart"
    WARNINGS = "warnings"
    ADAPT = "adapt"
    COMPARE = "compare"
    HANDOUT = "handout"
    PASSAGE = "passage"
    CHAPTERS = "chapters"
    SENTENCES = "sentences"
    WORDS = "words"
    TIME = "time"
    RECOMMEND = "recommend"
    TAUGHT = "taught"
    WHY = "why"
    WHICH_GRADE = "which_grade"
    SUITS = "suits"
    THANKS = "thanks"
    HELP = "help"


_INTENTS = {intent.value: intent for intent in Intent}
_ABOUT_A_GRADE = (None, Intent.TAUGHT, Intent.WHICH_GRADE, Intent.SUITS)
_TASKS = (Intent.ADAPT, Intent.HANDOUT, Intent.PASSAGE, Intent.WORDS, Intent.SENTENCES, Intent.CHART, Intent.COMPARE)
_AROUND_A_TOPIC = ("taught", "which_grade", "thanks", "help", "courtesy", "filler")
_SMALL_TALK = (Intent.THANKS, Intent.HELP)


@dataclass(frozen=True)
class Question:
    intent: Intent | None = None
    grade: int | None = None
    age: int | None = None  # if the grade was given as a child's age
    length: int | None = None  # of a passage, in words
    genre: str | None = None
    subject: str | None = None  # of school
    works: tuple[Work, ...] = ()  # that its title or its author names
    by_author: bool = False
    points_to_a_text: bool = False  # "this text", not a title
    text_is_to_come: bool = False
    other_words: tuple[str, ...] = ()  # runs of the words that were not understood, in plain spelling
    names_something: bool = False  # they look like a title or a topic

    @property
    def other_word_count(self) -> int:
        return sum(len(run.split()) for run in self.other_words)

    @property
    def asks_for_lessons(self) -> bool:
        """For the contents of a textbook that is no reader."""
        return self.intent is Intent.CONTENTS and self.subject not in (None, "adabiyot")

    @property
    def needs_one_text(self) -> bool:
        return self.intent not in (*_ABOUT_A_GRADE, Intent.COMPARE)

    @property
    def is_about_a_text(self) -> bool:
        others = (Intent.DISTRESS, Intent.CONTENTS, Intent.RECOMMEND, *_SMALL_TALK)
        return self.intent not in others and bool(self.grade or self.intent)


def read_question(text: str, catalogue: Catalogue | None = None) -> Question:
    """A title is looked for first, since it may hold what would otherwise be a question: "O‘n besh yoshli kapitan"."""
    text = LINK.sub(" ", text[:LONGEST_QUESTION])
    check = CHECK.search(text)
    words = plain(CHECK.sub(" ", text)).split()
    question = _read(words, bool(_STANDS_OUT.search(text)))
    # "Amir Temur mavzusi" is a lesson, although a novel is called so.
    is_a_topic = question.intent is Intent.TAUGHT and says("not:title", fold(" ".join(words)))
    if catalogue and question.intent is not Intent.DISTRESS and not is_a_topic:
        quoted = [folded(title).split() for title in _QUOTED.findall(text)]
        named = works_named([fold(word) for word in words], _understood(words), quoted, catalogue)
        # In "osonroq qilib yoz" the last word is no title, although a poem is called so.
        if named and (
            question.intent not in (*_TASKS, Intent.RECOMMEND) or named.by_author or quoted or len(named.places) > 1
        ):
            rest = [word for place, word in enumerate(words) if place not in named.places]
            asks_where = question.intent is Intent.TAUGHT
            question = replace(_read(rest, False), works=named.works, by_author=named.by_author)
            if asks_where and question.intent in _ABOUT_A_GRADE:
                question = replace(question, intent=Intent.TAUGHT)
    if check:
        return replace(question, grade=int(check[1]), intent=question.intent or Intent.SUITS)
    return question


def _read(words: list[str], has_a_name: bool) -> Question:
    # In "Diagrammalar qaysi sinfda o‘tiladi" the first word is a topic, and no request for a chart.
    typed = fold(" ".join(words))
    groups = _AROUND_A_TOPIC if says("after:topic", typed) and not says("the_text", typed) else None
    if not groups:
        words = [word if known else mended(word) for word, known in zip(words, _understood(words), strict=True)]
    spelled = " ".join(words)
    text, understood = fold(spelled), _understood(words, groups)
    runs = groupby(zip(words, understood, strict=True), key=lambda pair: pair[1])
    others = [" ".join(word for word, _ in run) for is_understood, run in runs if not is_understood]
    age, length = age_in(spelled), _LENGTH.search(spelled)
    grade = next(iter(grades_in(spelled)), grade_of_age(age) if age else None)
    if grade is None and len(others) == 1 and (grade := grade_named(others[0])):  # "8-chi?"
        others = []
    points = says("the_text", text)
    intent = _intent(text, points, bool(others), grade)
    if groups and others and intent is not Intent.DISTRESS:
        intent = Intent.TAUGHT
    # A title comes first, or stands out by its quotation marks or its capital.
    leads = any(not known and word.isalpha() for word, known in zip(words[:2], understood, strict=False))
    asks_which = intent in (Intent.WHICH_GRADE, Intent.TAUGHT)
    return Question(
        intent=intent,
        grade=grade,
        age=None if grades_in(spelled) else age,
        length=int(length[1] or length[2]) if length else None,
        genre=_first_named("genre:", text),
        subject=_first_named("subject:", text),
        points_to_a_text=points,
        text_is_to_come=says("to_come", text),
        other_words=tuple(others),
        names_something=bool(others)
        and not points
        and (has_a_name or (intent in _ABOUT_A_GRADE and (leads or asks_which))),
    )


def _first_named(kind: str, text: str) -> str | None:
    return next((name.removeprefix(kind) for name in phrases() if name.startswith(kind) and says(name, text)), None)


def _intent(text: str, points_to_a_text: bool, has_other_words: bool, grade: int | None) -> Intent | None:
    excluded = {
        Intent.RECOMMEND: points_to_a_text or says(Intent.WHICH_GRADE, text),
        Intent.TAUGHT: not has_other_words or (points_to_a_text and bool(grade)),
        Intent.THANKS: bool(grade),
        Intent.HELP: bool(grade),
    }
    is_short = len(text.split()) <= _LONGEST_HINTED
    for group in phrases():
        intent = _INTENTS.get(group.removeprefix("hint:") if is_short else group)
        if intent and not excluded.get(intent) and says(group, text) and not says(f"not:{intent}", text):
            return intent
    return None


def _understood(words: list[str], groups: tuple[str, ...] | None = None) -> list[bool]:
    """Which words belong to a phrase, a grade or an age. What a phrase skips over does not."""
    spelled, text = " ".join(words), folded(" ".join(words))
    understood = [False] * len(words)
    searches = [(phrases()[name], text) for name in groups or phrases() if ":" not in name]
    for pattern, searched in [*searches, (MENTION, spelled), (AGE, spelled), (_LENGTH, spelled)]:
        for match in pattern.finditer(searched):
            first, last = searched.count(" ", 0, match.start()), searched.count(" ", 0, match.end())
            skips = [] if searched is spelled else [match.span(skip) for skip in range(1, pattern.groups + 1)]
            skipped = {searched.count(" ", 0, at + 1) for start, end in skips for at in range(start, end)}
            for place in set(range(first, last + 1)) - skipped:
                understood[place] = True
    return understood
