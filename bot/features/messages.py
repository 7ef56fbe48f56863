"""Any message that is no other command: a text, a file, or a question."""

import time
from dataclasses import replace

from bot.asking.addressing import replied_to
from bot.asking.subject import Missing, subject_of
from bot.asking.submissions import Submission, submissions_in, words_to_us
from bot.buttons import Press
from bot.database import queries, statistics
from bot.features import works
from bot.features.grading import grade_one, grade_several
from bot.features.results import answer
from bot.features.welcome import introduce
from bot.i18n import N_
from bot.replies import lists
from bot.request import Request
from bot.routes import BUTTONS, command
from bot.services import EarlyQuestion
from bot.transport.grouping import is_comment_on
from core.asking.questions import LINK, Intent, Question, read_question
from core.corpus.names import GRADES
from core.limits import MIN_WORDS

UNKNOWN_TITLE = "unknown_title"

_LONGEST_WANTED_TITLE = 6  # words


@command("check", N_("Does it suit my grade? /check 6"))
async def check(request: Request, _rest: str) -> None:
    await on_message(request, is_command=True)


async def on_message(request: Request, is_command: bool = False) -> None:
    _, services, messages = request.translator, request.services, request.messages
    username, catalogue = services.bot.username, services.added_works.catalogue
    if len(messages) > 1 and is_comment_on(*messages[:2]):
        comment = read_question(words_to_us(messages[:1], username))
        services.early_questions.put(request.lane, EarlyQuestion(comment, messages[1].date.timestamp()))
        messages = messages[1:]
    submissions = submissions_in(messages, username, catalogue)
    words = "" if submissions else words_to_us(messages, username)
    question = read_question(words, catalogue)
    if is_command and not question.intent:
        question = replace(question, intent=Intent.WHICH_GRADE)
    grades = [each.grade for each in (question, *(submission.question for submission in submissions))]
    if any(grade is not None and grade not in GRADES for grade in grades):
        await request.chat.say(_("School grades go from 1 to 11. For example: /check 6"))
    elif submissions:
        early = _early_question(request)
        await _grade(
            request, [each if each.question.is_about_a_text else replace(each, question=early) for each in submissions]
        )
    elif LINK.search(words) and not question.works:
        await queries.log_refusal(services.database, request.query("other", 0), "link", services.models.current.version)
        await request.chat.say(_("I do not open links. Copy the text itself, or download the file and send it."))
    elif messages[0].forward_origin and (early := _early_question(request)).is_about_a_text:
        await _about_a_subject(request, replace(early, works=question.works, text_is_to_come=True))
    else:
        await _converse(request, question)


def _early_question(request: Request) -> Question:
    """It is used up by the next text, even one that brings its own; a comment, by all that was forwarded with it."""
    early, last = request.services.early_questions.take(request.lane), request.messages[-1]
    if not early or not early.forwarded_at:
        return early.question if early else Question()
    if not last.forward_origin or last.date.timestamp() > early.forwarded_at + 2:
        return Question()
    request.services.early_questions.put(request.lane, early)
    return early.question


async def _grade(request: Request, submissions: list[Submission]) -> None:
    if len(submissions) > 1:
        await grade_several(request, submissions)
    elif result := await grade_one(request, submissions[0]):
        await answer(request, result, submissions[0].question, is_new=True)


async def _converse(request: Request, question: Question) -> None:
    _, services = request.translator, request.services
    awaiting = services.awaiting_grade.take(request.lane)
    if question.works or question.other_words or question.intent in (Intent.CONTENTS, Intent.RECOMMEND):
        services.early_questions.take(request.lane)  # the talk has moved on
    if question.intent is Intent.DISTRESS:
        await _comfort(request)
    elif awaiting and question.grade and not (question.intent or question.other_words or question.works):
        await BUTTONS[awaiting.action].handler(request, replace(awaiting, grade=question.grade))
    elif question.asks_for_lessons and not question.works:
        await works.lessons(request, Press("lessons", 0, question.grade or 0, question.subject or ""))
    elif question.intent is Intent.CONTENTS and not question.works:
        await works.contents(request, Press("contents", 0, question.grade or 0))
    elif question.intent is Intent.RECOMMEND and not question.works:
        await works.recommend(request, Press("shelf", 0, question.grade or 0, question.genre or ""))
    elif (
        question.works
        or question.is_about_a_text
        or (replied_to(request.messages[0]) and not question.other_words and not question.intent)
    ):
        await _about_a_subject(request, question)
    elif question.intent is Intent.THANKS:
        await request.chat.say(_("You are welcome! Send the next text whenever you like."))
    elif question.intent is Intent.HELP:
        await introduce(request)
    elif not await works.tell_topic(request, question):
        guidance = _(
            "Send me an Uzbek text of at least {fewest} words, a book file or a photo of a page, or name a book. "
            "Then you can ask: <i>Is this OK for grade 6?</i> More: /help",
            fewest=MIN_WORDS,
        )
        # It may have been a title that we lack, and then a follow-up is not about the text before it.
        await queries.log_refusal(
            services.database, request.query("other", 0), "not_understood", services.models.current.version
        )
        await request.chat.say(guidance)


async def _about_a_subject(request: Request, question: Question) -> None:
    _, services = request.translator, request.services
    subject = await subject_of(request, question)
    if isinstance(subject, Submission):
        await _grade(request, [replace(subject, question=question)])
    elif isinstance(subject, tuple):
        await works.tell(request, subject, question)
    elif isinstance(subject, list) and len(subject) > 1:
        asked: lists.Asked = [(result, question.grade) for result in subject]
        table, buttons = lists.table(_, asked, [], services.added_works.catalogue)
        if question.needs_one_text:
            table = "\n\n".join([_("Which of them? Press its number, and ask again in reply to my answer."), table])
        await request.chat.say(table, buttons)
    elif isinstance(subject, list):
        await answer(request, subject[0], question)
    elif subject is Missing.TITLE:
        if not await works.tell_topic(request, question):
            await _admit_unknown_title(request, question)
    else:
        services.early_questions.put(request.lane, EarlyQuestion(question))
        await request.chat.say(
            _("Send me the text or the book that you mean, and I will answer.")
            if request.is_private
            else _("Send the text or the book that you mean in reply to this message, and I will answer.")
        )


async def _admit_unknown_title(request: Request, question: Question) -> None:
    _, services, title = request.translator, request.services, " ".join(question.other_words)
    # Logged, so that a follow-up is not taken to be about the text before it.
    await queries.log_refusal(
        services.database, request.query("title", 0), UNKNOWN_TITLE, services.models.current.version
    )
    if question.other_word_count <= _LONGEST_WANTED_TITLE:
        await statistics.note_wanted(services.database, title[:80], request.user_id, time.time())
    services.early_questions.put(request.lane, EarlyQuestion(question))
    await request.chat.say(
        _("I do not know that book or topic. Send the file or a few pages, and I will measure its language.")
    )


async def _comfort(request: Request) -> None:
    _, helpline = request.translator, request.services.settings.helpline
    await statistics.count_distress(request.services.database)
    words = _(
        "I am very sorry that it is so hard for you. It is not your fault, and you are not alone. "
        "Please talk right now to a grown-up whom you trust: a teacher, the school psychologist, "
        "a parent or a relative. "
        "I am only a program, but they can help you."
    )
    await request.chat.say(words + "\n" + _("You can also call: {helpline}", helpline=helpline) if helpline else words)
