"""What to read: lists of books for a grade, narrowed by genre, theme, length or likeness."""

from dataclasses import replace

from bot.buttons import Press
from bot.conversation import Pupil
from bot.features.results import ask_for_grade, subject_of
from bot.features.works import turn_to_named
from bot.i18n import N_
from bot.replies import reading, talk
from bot.request import Request
from bot.routes import button, command, intent, perform
from core.asking.utterance import Utterance, understand
from core.catalogue.reading_lists import Wish, recommended
from core.catalogue.works import GENRES
from core.corpus.names import GRADES
from core.lesson.passages import DEFAULT_WORDS
from core.model.intents import Intent


@command("books", N_("What to read: /books 7"))
async def books(request: Request, rest: str) -> None:
    request.conversation.early = None  # the talk has moved on
    utterance = understand(rest, request.catalogue, Intent.RECOMMEND)
    if utterance.slots.grade in GRADES:
        request.conversation.state(Pupil(utterance.slots.grade or 0, utterance.slots.age))
    await on_recommend(request, utterance)


@intent(Intent.RECOMMEND)
async def on_recommend(request: Request, utterance: Utterance) -> None:
    if authors := tuple(name for name in utterance.names if name.is_author):
        if await turn_to_named(request, replace(utterance, names=authors)):
            await perform(request, Press("open", request.conversation.subject[0], utterance.slots.grade or 0))
        return
    wish, last = utterance.wish, request.conversation.last
    if wish == Wish(is_short=True) and last and last.action == "passages":
        await perform(request, replace(last, choice=str((last.number or DEFAULT_WORDS) * 2 // 3)))
        return
    if wish == Wish(is_short=True) and last and last.action == "shelf":  # "any shorter ones?"
        wish = replace(reading.wish_in(last)[0], is_short=True)
    await perform(request, reading.shelf(utterance.slots.grade or 0, wish))


@intent(Intent.SIMILAR, about_the_subject=True)
async def on_similar(request: Request, utterance: Utterance) -> None:
    _, current = request.translator, await subject_of(request)
    work = request.catalogue.get(current[0].work) if len(current) == 1 else None
    if work and work.from_grade:
        pupil = request.pupil(utterance.slots.grade or 0)
        grade = pupil.grade if pupil else work.from_grade
        await perform(request, reading.shelf(grade, Wish(is_short=utterance.slots.wants_short, like=work.key)))
    else:
        words = _("I can name similar books only for a book that I know. I can suggest others for your grade.")
        await request.chat.say(words, talk.starting_points(_, utterance.slots.grade or 0))


@button("shelf", repeats=True)
@button("grade")  # under messages already sent
async def recommend(request: Request, press: Press) -> None:
    """In release 1.0.0 the choice was the grade."""
    pupil = request.pupil(press.grade or press.number)
    if not pupil or pupil.grade not in GRADES:
        await ask_for_grade(request, press)
        return
    catalogue, (wish, page) = request.catalogue, reading.wish_in(press)
    genres = [each for each in GENRES if len(recommended(catalogue, pupil.grade, Wish(each))) > 2]
    works = recommended(catalogue, pupil.grade, wish)
    await request.show_list(*reading.reading_list(request.translator, works, pupil, wish, page, genres, catalogue))
