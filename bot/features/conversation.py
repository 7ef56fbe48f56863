"""A message with no text to grade: a title, a follow-up, or small talk."""

import re

from telegram import Message

from bot.asking.addressing import said
from bot.asking.framing import unframe
from bot.asking.questions import Question
from bot.asking.titles import find_work
from bot.features.shelf import grade_work, recommend
from bot.features.verdicts import grade_files, grade_text, show, show_table
from bot.request import Request
from bot.store import queries
from bot.store.queries import Result
from bot.transport.grouping import kind_of
from core.limits import MIN_WORDS

UNKNOWN_TITLE = "unknown_title"


async def converse(request: Request, question: Question, asked: int | None, is_command: bool) -> None:
    _, services = request.translator, request.services
    is_question = bool(asked or question.which_grade or is_command)
    quoted = request.messages[0].reply_to_message
    if work := find_work(question):
        await grade_work(request, work, asked)
    elif question.wants_books:
        await recommend(request, str(asked or ""))
    elif question.thanks and not is_question:
        await request.chat.say(_("You are welcome! Send the next text whenever you like."))
    elif quoted and _is_gradable(request, quoted) and (is_question or not question.other_words):
        await _answer_about(request, quoted, asked)
    elif is_question and question.names_something and not quoted:
        # Logged, so that a follow-up is not taken to be about the text before it.
        await queries.log_refusal(
            services.database, request.query("title", 0), UNKNOWN_TITLE, services.models.current.version
        )
        services.awaited.put(request.lane, asked)
        await request.chat.say(
            _("I do not have that book on my shelf. Send its file or a few pages, and I will grade it.")
        )
    elif is_question:
        await _answer_again(request, [] if question.text_is_to_come else await _results_meant(request, quoted), asked)
    else:
        guidance = _(
            "Send me an Uzbek text of at least {fewest} words, a book file or a photo of a page, "
            "and I will tell you which grade it suits. Then you can ask: <i>Is this OK for grade 6?</i> More: /help",
            fewest=MIN_WORDS,
        )
        await request.chat.say(guidance)


async def _answer_about(request: Request, quoted: Message, asked: int | None) -> None:
    """The message may be one part of a paste or an album that has been graded whole."""
    if graded := await queries.of_message(request.services.database, request.user_id, request.chat.id, quoted.id):
        await show(request, graded, asked)
    elif kind_of(quoted) == "text":
        await grade_text(request, unframe(said(quoted)).text, asked)
    else:
        await grade_files(request, [quoted], asked)


async def _answer_again(request: Request, results: list[Result], asked: int | None) -> None:
    _ = request.translator
    if len(results) > 1:
        await show_table(request, results, [], asked)
    elif results:
        await show(request, results[0], asked)
    else:
        request.services.awaited.put(request.lane, asked)
        await request.chat.say(_("Send me the text or the book that you mean, and I will answer."))


async def _results_meant(request: Request, quoted: Message | None) -> list[Result]:
    """The verdict or table replied to, which carries a result's number in its last button; else the last one here."""
    database, user_id = request.services.database, request.user_id
    last_button = quoted.reply_markup.inline_keyboard[-1][-1] if quoted and quoted.reply_markup else None
    named = re.fullmatch(r"(differ|open):(\d{1,15}):\d+", str(last_button and last_button.callback_data))
    if named and named[1] == "differ":
        result = await queries.own_result(database, user_id, int(named[2]))
        return [result] if result else []
    return await queries.batch(database, user_id, request.chat.id, int(named[2]) if named else None)


def _is_gradable(request: Request, quoted: Message) -> bool:
    is_ours = quoted.from_user and quoted.from_user.id == request.services.bot.id
    return not is_ours and kind_of(quoted) != "other"
