"""Any message that is no other command: a text, a file, or a question about one."""

import re

from bot.asking.addressing import said
from bot.asking.framing import unframe
from bot.asking.questions import read_question
from bot.features.conversation import converse
from bot.features.verdicts import grade_files, grade_text
from bot.request import Request
from bot.routes import command
from bot.transport.grouping import kind_of
from core.corpus.names import GRADES
from core.limits import MIN_WORDS
from core.translatable import N_

_SHORTEST_ATTEMPT = 8  # words; fewer are a greeting or a title, not a text that is too short
_LONGEST_QUESTION = 1000  # characters


@command("check", N_("Does it suit my grade? /check 6"))
async def check(request: Request, rest: str) -> None:
    number = re.match(r"(\d{1,2})(?:-?[^\W\d]\w*)?(?:[ ]+(?:sinf|синф|класс)\w*)?(?:\s+|$)", rest)
    sequels = [said(message) for message in request.messages[1:]]
    text = "\n".join([rest[number.end() :] if number else rest, *sequels])
    await _understand(request, text, int(number[1]) if number else None, is_command=True)


async def on_message(request: Request) -> None:
    text = "\n".join(filter(None, map(said, request.messages)))
    await _understand(request, re.sub(rf"(?i)@{request.services.bot.username}\b", "", text), None, is_command=False)


async def _understand(request: Request, message: str, asked: int | None, is_command: bool) -> None:
    _ = request.translator
    framed, kind = unframe(message), kind_of(request.messages[0])
    length = len(framed.text.split())
    has_text = length >= MIN_WORDS or len(framed.text) > _LONGEST_QUESTION
    question = read_question(
        framed.question if has_text or (framed.question and length >= _SHORTEST_ATTEMPT) else message
    )
    asked = question.grade if asked is None else asked
    is_statement = framed.question or not (question.grade or question.which_grade or "?" in message[-2:])
    if asked is not None and asked not in GRADES:
        await request.chat.say(_("School grades go from 1 to 11. For example: /check 6"))
    elif kind == "file" or (kind != "text" and not has_text):  # a picture above a long caption is a channel's post
        await grade_files(request, request.messages, _asked_of_this_text(request, asked))
    elif has_text or (
        is_statement and length >= _SHORTEST_ATTEMPT and read_question(framed.text).other_words >= _SHORTEST_ATTEMPT
    ):
        await grade_text(request, framed.text, _asked_of_this_text(request, asked))
    else:
        await converse(request, read_question(message), asked, is_command)


def _asked_of_this_text(request: Request, asked: int | None) -> int | None:
    """A question that came before its text is used up by that text, even one that brings its own."""
    earlier = request.services.awaited.take(request.lane)
    return asked or earlier
