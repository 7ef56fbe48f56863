"""sinf ask"""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from core.asking.slots import Slots
from core.asking.taught import where_taught
from core.asking.utterance import Utterance, understand
from core.catalogue.catalogue import shipped_catalogue
from core.catalogue.reading_lists import Wish, recommended
from core.catalogue.works import Work, reader_contents
from core.corpus.names import GRADES, READERS
from core.errors import UserError
from core.grading.fit import guarded_work_fit, work_fit_for
from core.grading.placing import place_questions
from core.grading.report import KnownWork
from core.lesson.glossary import Sense, meanings_of
from core.model.contents import lessons_of
from core.model.intents import Intent
from core.model.topics import TextbookPlace
from sinf import REFUSED, terminal
from sinf.inputs import load_model

Answer = tuple[dict[str, Any], str]  # as JSON, and as text


_OF_A_NAME = {Intent.SUITS, Intent.ABOUT, Intent.WHERE, Intent.WARNINGS, Intent.WHY, Intent.TAUGHT}


def ask(arguments: Namespace) -> int:
    asked = understand(" ".join(arguments.question), shipped_catalogue())
    grade = arguments.asked or asked.slots.grade
    if grade is not None and grade not in GRADES:
        raise UserError("school grades go from 1 to 11")
    answers = [answer for each in asked.intents for answer in _answers(each, asked, grade, arguments)]
    answers = list({text: (fields, text) for fields, text in answers}.values())  # two requests may share an answer
    for fields, text in answers:
        print(json.dumps(fields) if arguments.json else text)
    if not answers and not arguments.json:
        print("That is unknown, or cannot be done. Ask about a title, an author, a topic, a word, or a grade's books.")
    return 0 if answers else REFUSED


def _answers(intent: Intent, asked: Utterance, grade: int | None, arguments: Namespace) -> Iterator[Answer]:
    authors_works = [work for name in asked.names if name.is_author for work in name.works]
    if intent is Intent.MEANING:
        yield from (_meaning(*entry) for name in asked.names for entry in meanings_of(name.written).items())
    elif intent is Intent.QUESTION:
        [placed] = place_questions([" ".join(arguments.question)], load_model(arguments.model).topics)
        yield from map(_topic, placed.places)
    elif intent is Intent.CONTENTS:
        yield from _contents(asked.slots, _needed(grade), arguments)
    elif intent is Intent.SIMILAR and asked.works and (first := asked.works[0].from_grade):
        wish = Wish(like=asked.works[0].key)
        yield from (_work(work, None) for work in recommended(shipped_catalogue(), grade or first, wish))
    elif intent is Intent.RECOMMEND:
        works = authors_works or recommended(shipped_catalogue(), _needed(grade), asked.wish)
        yield from (_work(work, None) for work in works)
    elif intent in _OF_A_NAME and asked.names:
        is_a_topic = not asked.names_a_set_book and (
            intent is Intent.TAUGHT or (asked.is_only_a_name and not asked.works)
        )
        places = where_taught(asked.named, load_model(arguments.model).topics).places if is_a_topic else ()
        yield from map(_topic, places)
        yield from (_work(work, grade) for work in asked.works if asked.names_a_piece or not places)


def _needed(grade: int | None) -> int:
    if not grade:
        raise UserError("name a grade or an age, or give --for")
    return grade


def _contents(slots: Slots, grade: int, arguments: Namespace) -> Iterator[Answer]:
    if slots.subject not in (None, *READERS):
        topics, number = load_model(arguments.model).topics, next(iter(slots.numbers), 0)
        yield from map(_topic, lessons_of(grade, slots.subject or "", topics, slots.page or 0, number))
        return
    for piece in reader_contents(grade, slots.page or 0):
        place = terminal.book(piece.book, piece.pages, part=piece.part)
        yield {"kind": "printing", **asdict(piece)}, f"{piece.title} — {piece.author}: {place}"


def _meaning(word: str, sense: Sense) -> Answer:
    return {"kind": "meaning", "lemma": word, "meaning": sense.meaning}, f"{word} — {sense.meaning}"


def _topic(place: TextbookPlace) -> Answer:
    return {"kind": "topic", **asdict(place)}, terminal.place(place)


def _work(work: Work, grade: int | None) -> Answer:
    names = ("title", "author", "genre", "audience", "from_grade", "adults_only", "themes", "about", "level")
    fields = {"kind": "work"} | {name: getattr(work, name) for name in names}
    fields["printings"] = [asdict(piece) | {"grade": piece.grade} for piece in work.printings]
    lines = [" — ".join(filter(None, [work.title, work.author])), work.about]
    if work.from_grade or work.reader_grades:
        known = KnownWork.of(work)
        lines.append(f"By our model-labelled catalogue: {terminal.audience(known)}" if work.from_grade else "")
        lines.append(f"Read it first, for these themes: {', '.join(work.themes)}" if work.themes else "")
        if grade:
            fields |= {"for": grade, "fit": work_fit_for(known, grade)}
            lines.append(f"For grade {grade}: {terminal.FITS[guarded_work_fit(known, grade)]}")
    for piece in work.printings:
        place = terminal.book(piece.book, piece.pages, part=piece.part)
        lines.append(f"{'It' if piece.is_whole else 'An excerpt'} is in {place}")
    return fields, "\n  ".join(filter(None, lines))
