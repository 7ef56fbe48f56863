"""The figures of /stats. None of them reads the whole log."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

from bot.store.database import Database

TASHKENT = timezone(timedelta(hours=5))
LATENCY_SAMPLE = 1000


@dataclass(frozen=True)
class Statistics:
    today: date
    daily: dict[str, Counter[str]]  # day → grade or reason → queries
    users: dict[int | None, int]  # days back, or None for all → users
    seconds: list[float]  # of the latest queries, sorted
    votes: list[tuple[int, int, int]]  # grade given, the teacher's grade, how often

    def days(self, count: int) -> list[str]:
        return [str(self.today - timedelta(back)) for back in reversed(range(count))]

    def queries(self, days: int | None) -> int:
        return sum(self.daily[day].total() for day in (self.days(days) if days else self.daily) if day in self.daily)

    def outcomes(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for counts in self.daily.values():
            totals.update(counts)
        return totals


async def statistics(database: Database) -> Statistics:
    today = datetime.now(TASHKENT).date()
    daily: dict[str, Counter[str]] = {}
    for day, outcome, count in await database.read("SELECT day, outcome, count FROM daily"):
        daily.setdefault(day, Counter())[outcome] = count
    users: dict[int | None, int] = {}
    for days in (1, 7, 30, None):
        since = datetime.combine(today - timedelta(days - 1), time(), TASHKENT).timestamp() if days else 0
        [(users[days],)] = await database.read("SELECT count(*) FROM users WHERE last_seen >= ?", since)
    seconds = await database.read("SELECT seconds FROM queries ORDER BY id DESC LIMIT ?", LATENCY_SAMPLE)
    votes = await database.read("SELECT grade, vote, count(*) FROM queries WHERE vote IS NOT NULL GROUP BY 1, 2")
    return Statistics(today, daily, users, sorted(row[0] for row in seconds), votes)
