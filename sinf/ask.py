"""sinf ask"""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from core.asking.questions import Intent, Question, read_question
from core.asking.taught import lessons_of, where_taught
from core.catalogue.catalogue import shipped_catalogue
from core.catalogue.reading_lists import recommended
from core.catalogue.works import Work, reader_contents
from core.corpus.names import GRADES
from core.errors import UserError
from core.grading.fit import guarded_work_fit, work_fit_for
from core.grading.report import KnownWork
from core.model.topics import TextbookPlace
from sinf import REFUSED, terminal
from sinf.inputs import load_model

Answer = tuple[dict[str, Any], str]  # as JSON, and as text


def ask(arguments: Namespace) -> int:
    question = read_question(" ".join(arguments.question), shipped_catalogue())
    grade = arguments.asked or question.grade
    if grade is not None and grade not in GRADES:
        raise UserError("school grades go from 1 to 11")
    answers = list(_answers(question, grade, arguments))
    for fields, text in answers:
        print(json.dumps(fields) if arguments.json else text)
    if not answers and not arguments.json:
        print(
            "Nothing is known of that. Ask by title, author or topic, or for a grade's books or its reader's contents."
        )
    return 0 if answers else REFUSED


def _answers(question: Question, grade: int | None, arguments: Namespace) -> Iterator[Answer]:
    if question.works:
        yield from (_work(work, grade) for work in question.works)
    elif question.intent in (Intent.CONTENTS, Intent.RECOMMEND) and not grade:
        raise UserError("name a grade or an age, or give --for")
    elif grade and question.asks_for_lessons:
        yield from map(_topic, lessons_of(grade, question.subject or "", load_model(arguments.model).topics))
    elif grade and question.intent is Intent.CONTENTS:
        for piece in reader_contents(grade):
            place = terminal.book(piece.book, piece.pages, part=piece.part)
            yield {"kind": "printing", **asdict(piece)}, f"{piece.title} — {piece.author}: {place}"
    elif grade and question.intent is Intent.RECOMMEND:
        yield from (_work(work, None) for work in recommended(shipped_catalogue(), grade, question.genre))
    elif question.other_words:
        yield from map(_topic, where_taught(" ".join(question.other_words), load_model(arguments.model).topics))


def _topic(place: TextbookPlace) -> Answer:
    return {"kind": "topic", **asdict(place)}, terminal.place(place)


def _work(work: Work, grade: int | None) -> Answer:
    names = ("title", "author", "genre", "audience", "from_grade", "adults_only", "themes", "about", "level")
    fields = {"kind": "work"} | {name: getattr(work, name) for name in names}
    fields["printings"] = [asdict(piece) | {"grade": piece.grade} for piece in work.printings]
    lines = [" — ".join(filter(None, [work.title, work.author])), work.about]
    if work.from_grade:
        known = KnownWork.of(work)
        lines.append(f"By our model-labelled catalogue: {terminal.audience(known)}")
        lines.append(f"Read it first, for these themes: {', '.join(work.themes)}" if work.themes else "")
        if grade:
            fields |= {"for": grade, "fit": work_fit_for(known, grade)}
            lines.append(f"For grade {grade}: {terminal.FITS[guarded_work_fit(known, grade)]}")
    for piece in work.printings:
        place = terminal.book(piece.book, piece.pages, part=piece.part)
        lines.append(f"{'It' if piece.is_whole else 'An excerpt'} is in {place}")
    return fields, "\n  ".join(filter(None, lines))
