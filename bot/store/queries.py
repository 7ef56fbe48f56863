"""The log of queries, and the results that buttons open again."""

import json
import time
from dataclasses import astuple, dataclass
from typing import Any

from bot.store.database import Database, Statement
from bot.store.users import DAY, QUOTE_DAYS
from bot.verdict import Verdict
from core.grading.report import Report


@dataclass(frozen=True)
class Query:
    request: int
    batch: int
    user_id: int
    chat_id: int
    first_message: int
    last_message: int
    at: float
    kind: str  # text, file, photo, title or other
    size: int  # characters of a text, bytes of a file


@dataclass(frozen=True)
class Result:
    id: int
    at: float
    verdict: Verdict


_INSERT = """INSERT OR IGNORE INTO queries (request, batch, user_id, chat_id, first_message, last_message, at, kind,
    size, seconds, model, grade, reason, report, work) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_SELECT = """SELECT id, at, report, title, work, scanned_pages, explanation, content_hash FROM queries
    LEFT JOIN details ON query_id = id AND expires > ? WHERE report IS NOT NULL AND """


async def log_refusal(database: Database, query: Query, reason: str, model: str) -> None:
    await database.write((_INSERT, (*astuple(query), time.time() - query.at, model, None, reason, None, None)))


async def log_verdict(database: Database, query: Query, verdict: Verdict) -> Result:
    report = verdict.report
    outcome = (report.model, report.grade, None, json.dumps(report.to_json()), verdict.work)
    statements: list[Statement] = [(_INSERT, (*astuple(query), time.time() - query.at, *outcome))]
    if verdict.explanation_json:
        details = (verdict.content_hash, verdict.title, json.dumps(verdict.scanned_pages), verdict.explanation_json)
        insert = "INSERT OR IGNORE INTO details SELECT id, ?, ?, ?, ?, ? FROM queries WHERE request = ?"
        statements.append((insert, (query.at + QUOTE_DAYS * DAY, *details, query.request)))
    rows = await database.write(*statements, ("SELECT id FROM queries WHERE request = ?", (query.request,)))
    return Result(rows[-1][0][0], query.at, verdict)


async def own_result(database: Database, user_id: int, query_id: int) -> Result | None:
    """The only way from a button to a result: it finds nobody's but the presser's own."""
    return next(iter(await _select(database, "user_id = ? AND id = ?", user_id, query_id)), None)


async def latest(database: Database, user_id: int, count: int) -> list[Result]:
    return await _select(database, "user_id = ? ORDER BY id DESC LIMIT ?", user_id, count)


async def of_message(database: Database, user_id: int, chat_id: int, message_id: int) -> Result | None:
    condition = "user_id = ? AND chat_id = ? AND ? BETWEEN first_message AND last_message AND kind != 'title' LIMIT 1"
    return next(iter(await _select(database, condition, user_id, chat_id, message_id)), None)


async def batch(database: Database, user_id: int, chat_id: int, query_id: int | None) -> list[Result]:
    """The results of what was sent along with this query, or else with the last one; none if all was refused."""
    which = "SELECT batch FROM queries WHERE user_id = ? AND chat_id = ? AND id = coalesce(?, id) ORDER BY id DESC"
    return await _select(database, f"user_id = ? AND batch = ({which} LIMIT 1)", user_id, user_id, chat_id, query_id)


async def cached(database: Database, content_hash: str, model: str) -> Verdict | None:
    found = await _select(database, "content_hash = ? AND model = ? LIMIT 1", content_hash, model)
    return found[0].verdict if found else None


async def vote(database: Database, query_id: int, grade: int) -> None:
    await database.write(("UPDATE queries SET vote = ? WHERE id = ?", (grade, query_id)))


async def _select(database: Database, condition: str, *parameters: object) -> list[Result]:
    return [_result(*row) for row in await database.read(_SELECT + condition, time.time(), *parameters)]


def _result(query_id: int, at: float, report: str, title: str, work: str, scanned: str | None, *rest: Any) -> Result:
    pages = json.loads(scanned or "null")
    return Result(
        query_id, at, Verdict(Report.from_json(json.loads(report)), title, work, pages and tuple(pages), *rest)
    )
