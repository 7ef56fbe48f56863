"""What can be asked of a result, by button or in words, and is answered from what we have kept of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from markupsafe import Markup

from bot.buttons import Keyboard, Press, in_rows
from bot.database import queries
from bot.database.queries import Details, Result
from bot.database.users import QUOTE_DAYS
from bot.replies import details, names, works
from bot.replies.report import more_keyboard, report_keyboard, report_text
from bot.request import Request
from bot.routes import button
from bot.workers import jobs
from core.asking.questions import Intent, Question
from core.corpus.names import GRADES
from core.explaining.explanation import Explanation, known_up_to
from core.grading.report import Report


@dataclass(frozen=True)
class KeptText:
    """A graded text whose details have not expired."""

    id: int
    report: Report
    details: Details
    explanation: Explanation
    title: str
    grade: int  # the one in question, or else its own


OnResult = Callable[[Request, Result, Press], Awaitable[None]]
OnText = Callable[[Request, KeptText, Press], Awaitable[None]]

_ACTIONS: dict[str, OnResult] = {}
_ACTION_OF_INTENT = {
    Intent.METHODS: "methods",
    Intent.WHY: "why",
    Intent.WORDS: "words",
    Intent.SENTENCES: "hard",
    Intent.TIME: "time",
    Intent.CHAPTERS: "chapters",
    Intent.CHART: "chart",
    Intent.WARNINGS: "warnings",
    Intent.HANDOUT: "handout",
    Intent.PASSAGE: "passages",
    Intent.ADAPT: "adapt",
}


async def answer(request: Request, result: Result, question: Question, is_new: bool = False) -> None:
    """A text that has just come gets its report first, whatever else was asked of it."""
    action = _ACTION_OF_INTENT.get(question.intent, "open") if question.intent else "open"
    press = Press(action, result.id, question.grade or 0, str(question.length or "") if action == "passages" else "")
    if is_new and action != "open":
        await _ACTIONS["open"](request, result, press)
    await _ACTIONS[action](request, result, press)


def on_result(action: str, acknowledges: bool = False) -> Callable[[OnResult], OnResult]:
    """The handler gets only the presser's own result."""

    def declare(handler: OnResult) -> OnResult:
        @button(action, acknowledges=True)
        async def pressed(request: Request, press: Press) -> None:
            _ = request.translator
            found = await queries.own_results(request.services.database, *request.lane, [press.result])
            if not found:
                await request.acknowledge(
                    _("This result is someone else’s, or has been erased. Send the text yourself.")
                )
                return
            if not acknowledges:
                await request.acknowledge()
            await handler(request, found[0], press)

        _ACTIONS[action] = handler
        return handler

    return declare


def on_text(action: str) -> Callable[[OnText], OnText]:
    def declare(handler: OnText) -> OnText:
        @on_result(action)
        async def pressed(request: Request, result: Result, press: Press) -> None:
            _, report, kept = request.translator, result.report, result.details
            if report and kept:
                title = names.title(_, result, request.services.added_works.catalogue)
                await handler(
                    request,
                    KeptText(result.id, report, kept, kept.explanation(), title, press.grade or report.grade),
                    press,
                )
            elif report:
                await request.chat.say(
                    _("I keep these details for only {days} days. Send the text again.", days=QUOTE_DAYS)
                )
            elif action in ("why", "warnings"):  # the catalogue's entry is all that there is to say
                await show(request, result, press)
            else:
                await request.chat.say(_("For that I need the book’s text. Send its file."))

        return handler

    return declare


@on_result("open")
async def show(request: Request, result: Result, press: Press) -> None:
    _, catalogue = request.translator, request.services.added_works.catalogue
    work, asked = catalogue.get(result.work), press.grade or None
    if work and not (result.report and result.report.work):
        await request.chat.say(*works.card(_, work, result.id, asked))
    elif result.report:
        text = report_text(_, result.report, names.file_title(result), work, asked)
        await request.chat.say(text, report_keyboard(_, result.id, result.report, bool(result.details), asked))
    else:
        await request.chat.say(_("That work is no longer in the catalogue."))


@on_result("methods")
async def methods(request: Request, result: Result, _press: Press) -> None:
    if result.report:
        await request.chat.say(details.methods(request.translator, result.report))


@on_text("more")
async def more(request: Request, text: KeptText, press: Press) -> None:
    _ = request.translator
    await request.chat.say(
        _("<b>What shall I prepare?</b>\n{title}", title=text.title),
        more_keyboard(_, text.id, text.explanation, text.grade, press.grade),
    )


@on_text("why")
async def why(request: Request, text: KeptText, _press: Press) -> None:
    await say_of(request, text, details.why(request.translator, text.report, text.explanation, text.grade))


@on_text("time")
async def reading_time(request: Request, text: KeptText, _press: Press) -> None:
    await say_of(request, text, details.reading_time(request.translator, text.report.words, text.grade))


@on_text("glossary")
async def glossary(request: Request, text: KeptText, _press: Press) -> None:
    _, words = request.translator, text.explanation.words_to_teach(known_up_to(text.report, text.grade))
    await request.chat.send_file(details.glossary(_, words), _("glossary.csv"))


@on_text("hard")
async def hard_sentences(request: Request, text: KeptText, _press: Press) -> None:
    await say_of(request, text, details.hard_sentences(request.translator, text.explanation))


@on_text("warnings")
async def warnings(request: Request, text: KeptText, _press: Press) -> None:
    await say_of(request, text, details.warnings(request.translator, text.report, text.explanation))


@on_text("chart")
async def chart(request: Request, text: KeptText, _press: Press) -> None:
    _, stretches = request.translator, text.explanation.profile
    if stretches:
        png = await request.services.workers.quick.run(jobs.draw, "level_chart", stretches, **details.chart_words(_))
        await request.chat.send_picture(png, details.chart_caption(_, stretches) + names.signature(_, text.title))
    else:
        await say_of(request, text, _("A chart needs a longer text: at least 3,000 words of prose."))


@on_result("differ")
async def offer_grades(request: Request, result: Result, _press: Press) -> None:
    _ = request.translator
    grades = [(str(grade), Press("vote", result.id, grade)) for grade in GRADES]
    await request.chat.say(_("Which grade would you say?"), in_rows(grades, 6))


@on_result("vote", acknowledges=True)
async def vote(request: Request, result: Result, press: Press) -> None:
    _ = request.translator
    if press.grade:
        await queries.vote(request.services.database, result.id, press.grade)
        await request.acknowledge(_("Thank you! Your opinion has been noted."))


async def say_of(request: Request, text: KeptText, words: str, keyboard: Keyboard = ()) -> None:
    """Every answer names its text, and a reply to it is about that text."""
    _ = request.translator
    back = [(_("🧰 More…"), Press("more", text.id, text.grade))]
    await request.chat.say(Markup(words) + names.signature(_, text.title), [*keyboard, back])
