"""The log of queries, and the results that buttons open again."""

import json
import time
from dataclasses import astuple, dataclass
from typing import Any

from bot.store.database import Database, Statement
from bot.store.users import DAY, QUOTE_DAYS
from core.explaining.explanation import Explanation
from core.grading.report import Report
from core.refusal import Reason


@dataclass(frozen=True)
class Query:
    request: int
    user_id: int
    chat_id: int
    at: float
    kind: str  # text, file, photo, title or other
    size: int  # characters of a text, bytes of a file


@dataclass(frozen=True)
class Verdict:
    report: Report
    title: str | None = None
    work: str | None = None  # its name on the shelf
    scanned_pages: tuple[int, int] | None = None
    explanation_json: str | None = None  # a novel's is large: it is parsed only when a button asks
    content_hash: str | None = None

    def explanation(self) -> Explanation | None:
        return Explanation.from_json(json.loads(self.explanation_json)) if self.explanation_json else None


@dataclass(frozen=True)
class Result:
    id: int
    at: float
    verdict: Verdict


_INSERT = """INSERT OR IGNORE INTO queries (request, user_id, chat_id, at, kind, size, seconds, model, grade, reason,
    report, work) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_SELECT = """SELECT id, at, report, title, work, scanned_pages, explanation, content_hash FROM queries
    LEFT JOIN details ON query_id = id AND expires > ? WHERE report IS NOT NULL AND """


async def log_refusal(database: Database, query: Query, reason: Reason, model: str) -> None:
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


async def latest(database: Database, user_id: int, count: int, chat_id: int | None = None) -> list[Result]:
    condition = "user_id = ? AND chat_id = coalesce(?, chat_id) ORDER BY id DESC LIMIT ?"
    return await _select(database, condition, user_id, chat_id, count)


async def last_was_refused(database: Database, user_id: int, chat_id: int) -> bool:
    last = "SELECT reason FROM queries WHERE user_id = ? AND chat_id = ? ORDER BY id DESC LIMIT 1"
    return any(reason for (reason,) in await database.read(last, user_id, chat_id))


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
