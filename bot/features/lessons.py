"""Preparing a lesson. These need the text itself, so they fetch it from Telegram again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.asking.submissions import Submission
from bot.buttons import Press
from bot.features.grading import grade_one, reading
from bot.features.results import KeptText, answer, on_text, say_of
from bot.features.works import ask_for_grade
from bot.fetching import TextIsGone, run_on
from bot.replies import lessons, names
from bot.request import Request
from bot.services import Draft
from bot.workers import jobs
from core.asking.questions import Question
from core.errors import Refusal
from core.explaining.explanation import known_up_to
from core.lesson import preparing
from core.lesson.passages import DEFAULT_WORDS, LENGTHS
from core.study import Study

T = TypeVar("T")

_WORDS_SHOWN = 12


async def _run(request: Request, text: KeptText, job: Callable[[Study], T]) -> T:
    origin = text.details.origin
    if not origin:
        raise TextIsGone
    async with reading(request) as progress:
        return await run_on(
            request, origin, job, progress.set_place, (text.details.title or "") if origin.files else ""
        )


async def _prepare(request: Request, text: KeptText, job: Callable[[Study], T]) -> T | None:
    """A failure is told to the user."""
    _ = request.translator
    try:
        return await _run(request, text, job)
    except Refusal as refusal:
        await request.chat.say(names.refusal(_, refusal.reason, request.services.settings.max_file_mb))
    except TextIsGone:
        await _ask_for_it_again(request)
    return None


async def _ask_for_it_again(request: Request) -> None:
    _ = request.translator
    await request.chat.say(
        _("I do not keep texts, and cannot get this one back. Send it again; a long one, as a file.")
    )


@on_text("words")
async def new_words(request: Request, text: KeptText, _press: Press) -> None:
    _, known = request.translator, known_up_to(text.report, text.grade)
    words = text.explanation.words_to_teach(known)[:_WORDS_SHOWN]
    sentences = [""] * len(words)
    if words and not text.report.scanned_pages:  # the list is not worth reading a scan again
        with suppress(Refusal, TextIsGone):
            sentences = await _run(request, text, partial(preparing.sentences_with, words=words))
    whole_list = [[(_("📥 Full list for Excel"), Press("glossary", text.id, text.grade))]] if words else []
    await say_of(request, text, lessons.new_words(_, words, sentences, known), whole_list)


@on_text("chapters")
async def chapters(request: Request, text: KeptText, press: Press) -> None:
    listing = lessons.chapters(
        request.translator,
        text.explanation.chapters,
        replace(press, result=text.id),
        text.grade,
        text.report.work.themes if text.report.work else (),
    )
    await say_of(request, text, *listing)


@on_text("chapter")
async def pick_chapter(request: Request, text: KeptText, press: Press) -> None:
    """The chapter becomes a result of its own, so that everything can be asked of it."""
    origin = text.details.origin
    try:
        if not origin or origin.chapter or not press.number:
            raise TextIsGone
        title = text.details.title if origin.files else None
        chapter = Submission(replace(origin, chapter=press.number), title=title, author_id=text.details.author_id)
        if result := await grade_one(request, chapter):
            await answer(request, result, Question(grade=press.grade))
    except TextIsGone:
        await _ask_for_it_again(request)


@on_text("handout")
async def handout(request: Request, text: KeptText, _press: Press) -> None:
    _ = request.translator
    if made := await _prepare(request, text, partial(preparing.handout, grade=text.grade, script=_.script)):
        file, is_excerpt = made
        caption = _("A handout for grade {grade}. The answers are on the last page.", grade=text.grade)
        if is_excerpt:
            caption += " " + _(
                "The book is long, so I took one passage. For a whole chapter, pick it under “Chapters”."
            )
        await request.chat.send_file(file, _("handout.docx"), caption + names.signature(_, text.title))


@on_text("passages")
async def passages(request: Request, text: KeptText, press: Press) -> None:
    _ = request.translator
    length = min(max(press.number or DEFAULT_WORDS, LENGTHS.start), LENGTHS[-1])
    found = await _prepare(request, text, partial(preparing.passages, grade=text.grade, length=length))
    if found is not None:
        await say_of(request, text, lessons.passages(_, found, text.grade, length))


@on_text("adapt")
async def adapt(request: Request, text: KeptText, press: Press) -> None:
    if not press.grade:
        await ask_for_grade(request, press)
    elif made := await _prepare(request, text, partial(jobs.advice, grade=press.grade)):
        level, advice, sketch = made
        request.services.drafts.put(request.lane, Draft(level, press.grade, sketch))
        await say_of(request, text, lessons.advice(request.translator, advice, level, press.grade))
