"""Any message that is no other command: a text, a file, or a question about one."""

import re

from telegram import Message

from bot.asking.addressing import said
from bot.asking.questions import Question, read_question, split_question
from bot.asking.titles import find_work
from bot.features.shelf import grade_work, recommend
from bot.features.verdicts import grade_files, grade_text, show
from bot.request import Request
from bot.routes import command
from bot.store import queries
from bot.transport.grouping import kind_of
from core.corpus.names import GRADES
from core.limits import MIN_WORDS
from core.refusal import N_

_SHORTEST_ATTEMPT = 8  # words; fewer are a greeting or a title, not a text that is too short


@command("check", N_("Does it suit my grade? /check 6"))
async def check(request: Request, rest: str) -> None:
    number = re.match(r"(\d{1,2})(?:-?[^\W\d]\w*)?(?:[ ]+(?:sinf|синф|класс)\w*)?(?:\s+|$)", rest)
    sequels = [said(message) for message in request.messages[1:]]
    text = "\n".join([rest[number.end() :] if number else rest, *sequels])
    await _understand(request, text, int(number[1]) if number else None, is_command=True)


async def on_message(request: Request) -> None:
    text = "\n".join(filter(None, map(said, request.messages)))
    await _understand(request, re.sub(rf"(?i)@{request.services.bot.username}\b", "", text), None, is_command=False)


async def _understand(request: Request, text: str, asked: int | None, is_command: bool) -> None:
    _ = request.translator
    is_short = len(text) < 1000 and len(text.split()) < MIN_WORDS
    question = read_question(text) if is_short else None
    in_text, body = (question.grade, text) if question else split_question(text)
    asked = in_text if asked is None else asked
    if asked is not None and asked not in GRADES:
        await request.chat.say(_("School grades go from 1 to 11. For example: /check 6"))
    elif kind_of(request.messages[0]) != "text":
        await grade_files(request, request.messages, asked)
    elif question:
        await _converse(request, text, question, asked, is_command)
    else:
        await grade_text(request, body, asked)


async def _converse(request: Request, text: str, question: Question, asked: int | None, is_command: bool) -> None:
    _ = request.translator
    is_question = bool(asked or question.which_grade or is_command)
    quoted = request.messages[0].reply_to_message
    if work := find_work(text):
        await grade_work(request, work, asked)
    elif question.wants_books and not question.other_words and not question.which_grade:
        await recommend(request, str(asked or ""))
    elif quoted and _is_gradable(request, quoted) and (is_question or not question.other_words):
        if kind_of(quoted) == "text":
            await grade_text(request, split_question(said(quoted))[1], asked)
        else:
            await grade_files(request, [quoted], asked)
    elif is_question and (not question.other_words or _result_id(request, quoted)):
        await _follow_up(request, _result_id(request, quoted), asked)
    elif len(question.other_words) >= _SHORTEST_ATTEMPT and "?" not in text[-2:]:
        await grade_text(request, text, asked)
    elif is_question:
        await request.chat.say(
            _(
                "I do not have that book on my shelf. Send its file or a few pages of it, and I will grade it.\n"
                "To ask about the text you sent last, write for example: /check 6"
            )
        )
    else:
        await request.chat.say(
            _(
                "Send me an Uzbek text of at least {fewest} words, a book file or a photo of a page, "
                "and I will tell you which grade it suits. More: /help",
                fewest=MIN_WORDS,
            )
        )


async def _follow_up(request: Request, result_id: int | None, asked: int | None) -> None:
    """A question about the verdict replied to, or else the last one in this chat."""
    _ = request.translator
    database, user_id = request.services.database, request.user_id
    if result_id:
        result = await queries.own_result(database, user_id, result_id)
    elif await queries.last_was_refused(database, user_id, request.chat.id):
        result = None  # the verdict before that is about another text
    else:
        result = next(iter(await queries.latest(database, user_id, 1, request.chat.id)), None)
    if result:
        await show(request, result, asked)
    else:
        await request.chat.say(_("Which text do you mean? Send it first, or send it together with your question."))


def _is_gradable(request: Request, quoted: Message) -> bool:
    is_ours = quoted.from_user and quoted.from_user.id == request.services.bot.id
    return not is_ours and kind_of(quoted) != "other"


def _result_id(request: Request, quoted: Message | None) -> int | None:
    """A verdict of ours carries its number in its last row of buttons."""
    if not quoted or not quoted.reply_markup or _is_gradable(request, quoted):
        return None
    found = re.fullmatch(r"differ:(\d{1,15}):\d+", str(quoted.reply_markup.inline_keyboard[-1][-1].callback_data))
    return int(found[1]) if found else None
