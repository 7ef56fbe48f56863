"""Works known by title, and /books."""

import re

from bot.asking.questions import read_question
from bot.features.verdicts import show
from bot.replies.lists import reading_list
from bot.request import Request
from bot.routes import button, command
from bot.store import queries
from bot.verdict import Verdict
from core.corpus.names import GRADES, SECONDARY_GRADES
from core.corpus.shelf import Work
from core.translatable import N_


async def grade_work(request: Request, work: Work, asked: int | None) -> None:
    report = (await request.services.shelf_reports())[work.name]
    query = request.query("title", len(work.title))
    await show(
        request, await queries.log_verdict(request.services.database, query, Verdict(report, work=work.name)), asked
    )


@command("books", N_("What to read: /books 7"))
@button("shelf")
async def recommend(request: Request, rest: str) -> None:
    _ = request.translator
    number = re.search(r"\b\d{1,2}$", rest)
    grade = int(number[0]) if number else read_question(rest[:200]).grade
    if grade and grade in GRADES:
        await request.chat.say(reading_list(_, await request.services.shelf_reports(), grade))
    else:
        await request.chat.say(_("For which grade?"), [[(str(grade), f"shelf:{grade}") for grade in SECONDARY_GRADES]])
