"""What the features share."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from telegram import Bot

from bot.recent import Recent
from bot.settings import Settings
from bot.state.added_books import AddedBooks
from bot.state.models import Models
from bot.store.database import Database
from bot.workers import jobs
from bot.workers.pool import Pool, Workers
from core.grading.report import Report
from core.model.model import ModelError

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Services:
    settings: Settings
    bot: Bot
    database: Database
    workers: Workers
    models: Models
    added_books: AddedBooks
    retraining: asyncio.Lock = field(default_factory=asyncio.Lock)
    adding_book: asyncio.Lock = field(default_factory=asyncio.Lock)
    files_in_memory: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(4))
    awaited: Recent[int] = field(default_factory=lambda: Recent(600))  # a grade asked about before its text came
    _shelf: tuple[str, dict[str, Report]] = ("", {})
    _grading_shelf: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def with_model(
        self, pool: Pool, job: Callable[Concatenate[Path, P], T], *rest: P.args, **named: P.kwargs
    ) -> T:
        try:
            return await pool.run(job, self.models.current.folder, *rest, **named)
        except ModelError:  # the file was damaged after the bot had opened it
            self.models.reopen()
            return await pool.run(job, self.models.current.folder, *rest, **named)

    async def shelf_reports(self) -> dict[str, Report]:
        async with self._grading_shelf:
            version = self.models.current.version
            if self._shelf[0] != version:
                self._shelf = version, await self.with_model(self.workers.quick, jobs.grade_shelf)
            return self._shelf[1]
