"""/stats"""

from collections import Counter

from bot.buttons import Press
from bot.database.statistics import statistics
from bot.i18n import N_
from bot.replies import admin
from bot.request import Request
from bot.routes import Access, button, command
from bot.workers import jobs

_CHART_DAYS = 30


@command("stats", N_("Statistics"), Access.ADMIN)
async def stats(request: Request, _rest: str) -> None:
    _, services = request.translator, request.services
    text = admin.statistics(
        _, await statistics(services.database), services.models.current, services.added_works.catalogue
    )
    await request.chat.say(text, [[(_("📈 Chart"), Press("stats-chart")), (_("📥 CSV"), Press("stats-csv"))]])


@button("stats-chart", Access.ADMIN)
async def chart(request: Request, _press: Press) -> None:
    _, services = request.translator, request.services
    figures = await statistics(services.database)
    days = figures.days(_CHART_DAYS)
    labels, counts = (
        [f"{day[8:]}.{day[5:7]}" for day in days],
        [figures.daily.get(day, Counter()).total() for day in days],
    )
    png = await services.workers.quick.run(jobs.draw, "days_chart", labels, counts, title=_("Queries by day"))
    await request.chat.send_picture(png)


@button("stats-csv", Access.ADMIN)
async def export(request: Request, _press: Press) -> None:
    _ = request.translator
    await request.chat.send_file(
        admin.statistics_spreadsheet(_, await statistics(request.services.database)), "stats.csv"
    )
