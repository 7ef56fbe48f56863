"""What is known without a text: works by title or author, what to read, the readers' contents, and topics."""

from collections.abc import Sequence
from dataclasses import replace

from bot.buttons import Press, in_rows
from bot.database import queries
from bot.i18n import N_
from bot.replies import works as replies
from bot.request import Request
from bot.routes import button, command
from bot.workers import jobs
from core.asking.questions import Intent, Question, read_question
from core.catalogue.reading_lists import recommended
from core.catalogue.works import GENRES, Work, reader_contents
from core.corpus.names import GRADES
from core.model.topics import TextbookPlace

_LONGEST_TOPIC = 8  # words


async def tell(request: Request, works: Sequence[Work], question: Question) -> None:
    """Suv and Amir Temur are titles, and topics too. "Where is it taught?" asks about the topic first."""
    _, first = request.translator, works[0]
    is_a_set_book = not question.by_author and first.from_grade and first.printings
    name = first.author if question.by_author else first.title
    if question.intent is Intent.TAUGHT and not is_a_set_book and (places := await _places(request, name)):
        await request.chat.say(replies.topic(_, places))
    if len(works) == 1:
        await tell_of(request, first, question.grade)
    else:
        await _log_without_a_subject(request, "choice")
        await request.chat.say(*replies.choice(_, works, question.grade))


async def tell_of(request: Request, work: Work, asked: int | None) -> None:
    services, grade = request.services, work.from_grade or min(piece.grade for piece in work.printings)
    query = request.query("title", len(work.title))
    result = await queries.log_work(services.database, query, work.key, grade, services.models.current.version)
    await request.chat.say(*replies.card(request.translator, work, result.id, asked))


@button("work")
async def choose_work(request: Request, press: Press) -> None:
    if work := request.services.added_works.catalogue.get(press.choice):
        await tell_of(request, work, press.grade or None)


async def tell_topic(request: Request, question: Question) -> bool:
    """Whether the words that were not understood name a topic. "Does it suit?" is asked of books."""
    is_about_a_topic = question.intent in (Intent.TAUGHT, Intent.WHICH_GRADE, None) and not question.grade
    is_short = 0 < question.other_word_count <= _LONGEST_TOPIC
    places = (
        is_short
        and (is_about_a_topic or question.intent is Intent.TAUGHT)
        and await _places(request, " ".join(question.other_words))
    )
    if places:
        await _log_without_a_subject(request, "topic")
        await request.chat.say(replies.topic(request.translator, places))
    return bool(places)


async def _places(request: Request, topic: str) -> list[TextbookPlace]:
    return await request.services.with_model(
        lambda folder: request.services.workers.quick.run(jobs.topic_places, topic, folder)
    )


async def _log_without_a_subject(request: Request, outcome: str) -> None:
    """So that a follow-up is not taken to be about the text before."""
    services = request.services
    await queries.log_refusal(services.database, request.query("title", 0), outcome, services.models.current.version)


async def ask_for_grade(request: Request, press: Press) -> None:
    """The press is made again with the grade, which may be pressed or typed."""
    _ = request.translator
    request.services.awaiting_grade.put(request.lane, press)
    await request.chat.say(
        _("For which grade?"), in_rows([(str(each), replace(press, grade=each)) for each in GRADES], 6)
    )


@command("books", N_("What to read: /books 7"))
async def books(request: Request, rest: str) -> None:
    request.services.early_questions.take(request.lane)  # the talk has moved on
    question = read_question(rest)
    number = next((int(word) for word in rest[:100].split() if word.isdecimal()), 0)
    await recommend(request, Press("shelf", 0, question.grade or number, question.genre or ""))


@button("shelf")
@button("grade")  # under messages already sent
async def recommend(request: Request, press: Press) -> None:
    """The choice is a genre, then a comma and the page. In release 1.0.0 it was the grade."""
    catalogue, grade = request.services.added_works.catalogue, press.grade or press.number
    if grade not in GRADES:
        await ask_for_grade(request, press)
        return
    named, _comma, page = press.choice.partition(",")
    genre = named if named in GENRES else None
    others = [each for each in GENRES if len(recommended(catalogue, grade, each)) > 2]
    fitting, number = recommended(catalogue, grade, genre), replace(press, choice=page).number
    await request.chat.say(*replies.reading_list(request.translator, fitting, grade, genre, others, number))


@button("contents")
async def contents(request: Request, press: Press) -> None:
    if press.grade in GRADES:
        listing = replies.contents(request.translator, reader_contents(press.grade), press.grade, press.number)
        await request.chat.say(*listing)
    else:
        await ask_for_grade(request, press)


@button("lessons")
async def lessons(request: Request, press: Press) -> None:
    services, subject = request.services, press.choice
    if press.grade in GRADES:
        found = await services.with_model(
            lambda folder: services.workers.quick.run(jobs.lessons, press.grade, subject, folder)
        )
        await request.chat.say(replies.lessons(request.translator, found, press.grade))
    else:
        await ask_for_grade(request, press)
