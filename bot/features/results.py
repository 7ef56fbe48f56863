"""The buttons under a verdict."""

import re
from collections.abc import Awaitable, Callable

from bot.features.verdicts import show
from bot.replies import details
from bot.request import Request
from bot.routes import button
from bot.store import queries
from bot.store.queries import Result
from bot.store.users import QUOTE_DAYS
from bot.workers import jobs
from core.corpus.names import SECONDARY_GRADES
from core.explaining.explanation import Explanation, known_up_to
from core.model.estimator import PRIMARY

OnResult = Callable[[Request, Result, int], Awaitable[None]]
OnExplanation = Callable[[Request, Result, Explanation, int], Awaitable[None]]


def result_button(name: str) -> Callable[[OnResult], None]:
    """The handler gets the presser's own result and a grade (0 for none). A client may send any data."""

    def declare(handler: OnResult) -> None:
        @button(name)
        async def pressed(request: Request, data: str) -> None:
            _ = request.translator
            match = re.fullmatch(r"([0-9]{1,15}):([0-9]|1[01])", data)
            result = match and await queries.own_result(request.services.database, request.user_id, int(match[1]))
            if match and result:
                await handler(request, result, int(match[2]))
            else:
                request.notice = _("This result is someone else’s, or has been erased. Send the text yourself.")

    return declare


def explanation_button(name: str) -> Callable[[OnExplanation], None]:
    def declare(handler: OnExplanation) -> None:
        @result_button(name)
        async def pressed(request: Request, result: Result, grade: int) -> None:
            _ = request.translator
            if explanation := result.verdict.explanation():
                await handler(request, result, explanation, grade)
            else:
                await request.chat.say(
                    _("I keep these details for only {days} days. Send the text again.", days=QUOTE_DAYS)
                )

    return declare


@result_button("open")
async def open_result(request: Request, result: Result, grade: int) -> None:
    await show(request, result, grade or None)


@result_button("methods")
async def methods(request: Request, result: Result, _grade: int) -> None:
    await request.chat.say(details.methods(request.translator, result.verdict.report))


@explanation_button("why")
async def why(request: Request, result: Result, explanation: Explanation, grade: int) -> None:
    await request.chat.say(details.why(request.translator, result.verdict.report, explanation, grade))


@explanation_button("words")
async def words(request: Request, result: Result, explanation: Explanation, grade: int) -> None:
    _ = request.translator
    known = known_up_to(result.verdict.report, grade)
    whole_list = (
        [(_("📥 Full list for Excel"), f"glossary:{result.id}:{grade}")] if explanation.words_to_teach(known) else []
    )
    await request.chat.say(details.new_words(_, explanation, known), [whole_list])


@explanation_button("glossary")
async def glossary(request: Request, result: Result, explanation: Explanation, grade: int) -> None:
    _ = request.translator
    await request.chat.send_file(
        details.glossary(_, explanation, known_up_to(result.verdict.report, grade)), _("glossary.csv")
    )


@explanation_button("hard")
async def hard_sentences(request: Request, _result: Result, explanation: Explanation, _grade: int) -> None:
    await request.chat.say(details.hard_sentences(request.translator, explanation))


@explanation_button("chart")
async def chart(request: Request, result: Result, explanation: Explanation, _grade: int) -> None:
    _, stretches = request.translator, explanation.profile
    if stretches:
        grades = result.verdict.report.range
        png = await request.services.workers.quick.run(
            jobs.draw, "level_chart", stretches, grades, **details.chart_words(_)
        )
        await request.chat.send_picture(png, details.chart_caption(_, stretches))


@result_button("differ")
async def offer_grades(request: Request, result: Result, _grade: int) -> None:
    _ = request.translator
    grades = [(str(grade), f"vote:{result.id}:{grade}") for grade in SECONDARY_GRADES]
    primary = [(_("primary school"), f"vote:{result.id}:{PRIMARY}")]
    await request.chat.say(_("Which grade would you say?"), [grades, primary])


@result_button("vote")
async def vote(request: Request, result: Result, grade: int) -> None:
    _ = request.translator
    if grade:
        await queries.vote(request.services.database, result.id, grade)
        request.notice = _("Thank you! Your answer has been noted.")
