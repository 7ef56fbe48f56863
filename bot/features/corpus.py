"""/addbook, /corpus and /removebook."""

import asyncio
import re

from telegram import Message

from bot.progress import Progress
from bot.replies import admin, names
from bot.request import Request
from bot.routes import Access, command
from bot.transport.downloads import download
from bot.workers import jobs
from core.corpus.names import GRADES, subject_of
from core.refusal import N_, Refusal

_FEWEST_WORDS = 1000
_ARGUMENTS = re.compile(r"(\d{1,2})(?:-sinf)?\s+([^\W\d_][^\d!/\\.]{1,39}?)(?:\s+\d{4})?\s*(!)?")


@command("addbook", N_("Add a textbook: /addbook 8 adabiyot"), Access.ADMIN)
async def add_book(request: Request, rest: str) -> None:
    _, services = request.translator, request.services
    message = request.messages[0]
    carrier = message if message.document else message.reply_to_message
    arguments = _ARGUMENTS.fullmatch(rest)
    if not carrier or not carrier.document or not arguments or int(arguments[1]) not in GRADES:
        usage = _(
            "Send the textbook’s file with a caption such as <code>/addbook 8 adabiyot</code>, "
            "or reply to the file with that."
        )
        await request.chat.say(usage)
        return
    try:
        async with Progress(request.chat, _("⏳ Reading the textbook…")), services.adding_book:
            answer = await _add(request, carrier, int(arguments[1]), subject_of(arguments[2]), bool(arguments[3]))
    except Refusal as refusal:
        answer = names.refusal(_, refusal.reason, services.settings.max_file_mb)
    await request.chat.say(answer)


async def _add(request: Request, carrier: Message, grade: int, subject: str, insists: bool) -> str:
    _, services = request.translator, request.services
    added = services.added_books
    data = await download(carrier, services.settings.max_file_mb)
    name = added.free_name(grade, subject)
    book, printed_grades, duplicate = await services.workers.files.run(jobs.inspect_textbook, added, name, data)
    if duplicate:
        return _("Not added: we already have this book, as {book}.", book=names.book(_, duplicate))
    if printed_grades and grade not in printed_grades and not insists:
        return _(
            "Not added: its title page says grade {printed}, not {grade}. "
            "If you are sure, send it again with <code>/addbook {grade} {subject} !</code>",
            printed=printed_grades[0],
            grade=grade,
            subject=subject,
        )
    if len(book.digest) < _FEWEST_WORDS:
        return _("Not added: a textbook must have at least {fewest} words.", fewest=_FEWEST_WORDS)
    await asyncio.to_thread(added.add, book, data)
    return _(
        "✅ Added: {book}. Words: {words}.\n"
        "Send /retrain to teach it to the model. To undo: <code>/removebook {name}</code>",
        book=names.book(_, name),
        words=_.number(len(book.digest)),
        name=name,
    )


@command("corpus", N_("The textbooks, and the gaps"), Access.ADMIN)
async def show_corpus(request: Request, _rest: str) -> None:
    added = request.services.added_books
    await request.chat.say(
        admin.corpus(request.translator, added.shipped_names(), added.names(), request.services.models.current)
    )


@command("removebook", N_("Remove an added textbook"), Access.ADMIN)
async def remove_book(request: Request, rest: str) -> None:
    _, added = request.translator, request.services.added_books
    course = _ARGUMENTS.fullmatch(rest)
    prefix = f"{int(course[1])}_{subject_of(course[2])}_" if course else None
    named = [name for name in added.names() if name == rest or (prefix and name.startswith(prefix))]
    if len(named) == 1:
        added.remove(named[0])
        await request.chat.say(
            _("Removed: {book}. Send /retrain to take it out of the model.", book=names.book(_, named[0]))
        )
    elif added.names():
        choices = [_("<code>/removebook {name}</code>", name=name) for name in named or added.names()]
        await request.chat.say("\n".join([_("Which one? Send one of these:"), *choices]))
    else:
        await request.chat.say(_("No books have been added. Those that came with the program cannot be removed."))
