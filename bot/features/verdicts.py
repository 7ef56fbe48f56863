"""Grading what a user has sent, logging it and answering. Several features lead here."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace

from telegram import Message

from bot.progress import Progress
from bot.replies import lists, names
from bot.replies.verdict import verdict_keyboard, verdict_text
from bot.request import Request
from bot.store import queries
from bot.store.queries import Query, Result
from bot.transport.downloads import attachment, download
from bot.transport.grouping import kind_of
from bot.workers import jobs
from core.refusal import Reason, Refusal

_LONGEST_TITLE = 60
_LONGEST_QUICK_TEXT = 20_000  # characters


async def show(request: Request, result: Result, asked: int | None) -> None:
    _ = request.translator
    await request.chat.say(verdict_text(_, result.verdict, asked), verdict_keyboard(_, result, asked))


async def show_table(request: Request, results: list[Result], refused: lists.Refused, asked: int | None) -> None:
    results = lists.easiest_first(results)
    await request.chat.say(
        lists.batch(request.translator, results, refused, asked), lists.numbers_keyboard(results, asked)
    )


async def grade_text(request: Request, text: str, asked: int | None) -> None:
    services, query = request.services, request.query("text", len(text))
    pool = services.workers.quick if len(text) <= _LONGEST_QUICK_TEXT else services.workers.files
    try:
        async with Progress(request.chat, _reading(request)):
            verdict = await services.with_model(pool, jobs.assess_source, text)
    except Refusal as refusal:
        await request.chat.say(await _refuse(request, query, refusal.reason))
    else:
        await show(
            request,
            await queries.log_verdict(services.database, query, verdict),
            asked,
        )


async def grade_files(request: Request, messages: Sequence[Message], asked: int | None) -> None:
    """Photos sent together are pages of one text. Files are each a text of their own."""
    _ = request.translator
    texts = [messages] if kind_of(messages[0]) == "photo" else [[message] for message in messages]
    results: list[Result] = []
    refused: lists.Refused = []
    async with Progress(request.chat, _reading(request)) as progress:
        for place, pages in enumerate(texts):
            if len(texts) > 1:
                progress.status = _("⏳ Reading file {number} of {count}…", number=place + 1, count=len(texts))
            size = sum(file.file_size or 0 for file in map(attachment, pages) if file)
            query = request.query(kind_of(pages[0]), size, place if len(texts) > 1 else None)
            try:
                results.append(await _grade_file(request, query, pages))
            except Refusal as refusal:
                refused.append((_title(pages[0]) or str(place + 1), await _refuse(request, query, refusal.reason)))
    if len(texts) > 1:
        await show_table(request, results, refused, asked)
        await request.chat.send_file(lists.batch_spreadsheet(_, lists.easiest_first(results), refused), _("books.csv"))
    elif results:
        await show(request, results[0], asked)
    else:
        await request.chat.say(refused[0][1])


async def _grade_file(request: Request, query: Query, pages: Sequence[Message]) -> Result:
    services = request.services
    async with services.files_in_memory:
        files = [await download(page, services.settings.max_file_mb) for page in pages]
        content_hash = hashlib.sha256(b"".join(hashlib.sha256(file).digest() for file in files)).hexdigest()
        verdict = await queries.cached(services.database, content_hash, services.models.current.version)
        if not verdict:
            verdict = await services.with_model(services.workers.files, jobs.assess_source, files)
    query = replace(query, size=sum(map(len, files)))
    return await queries.log_verdict(
        services.database, query, replace(verdict, title=_title(pages[0]), content_hash=content_hash)
    )


async def _refuse(request: Request, query: Query, reason: Reason) -> str:
    services = request.services
    await queries.log_refusal(services.database, query, reason, services.models.current.version)
    return names.refusal(request.translator, reason, services.settings.max_file_mb)


def _reading(request: Request) -> str:
    _ = request.translator
    return _("⏳ Reading… A scan or a thick book can take up to a minute.")


def _title(message: Message) -> str | None:
    name = (message.document and message.document.file_name) or ""
    name = " ".join(re.sub(r"[\x00-\x1f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", name).split())
    return (name if len(name) <= _LONGEST_TITLE else name[: _LONGEST_TITLE - 1] + "…") or None
