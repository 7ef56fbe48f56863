"""Replies that list several texts: a batch of files, the history, and what to read."""

from datetime import datetime

from bot.chat import Keyboard
from bot.i18n import Translator
from bot.replies import names
from bot.store.queries import Result
from bot.store.statistics import TASHKENT
from bot.verdict import Verdict
from core.corpus.names import BookName
from core.corpus.shelf import shelf
from core.export.spreadsheet import Cell, spreadsheet
from core.grading.fit import Fit, fit_for
from core.grading.report import Report
from core.translatable import N_

Refused = list[tuple[str, str]]  # each file's name, and why

_MOST_WORKS = 8
_FITS = {Fit.EASY: N_("easy"), Fit.FITS: N_("fits"), Fit.STRETCH: N_("a stretch"), Fit.TOO_HARD: N_("too hard")}


def easiest_first(results: list[Result]) -> list[Result]:
    return sorted(results, key=lambda result: result.verdict.report.difficulty)


def batch(_: Translator, results: list[Result], refused: Refused, asked: int | None) -> str:
    lines: list[str] = [_("<b>From easiest to hardest</b>")] if results else []
    lines += [_line(_, number, result, asked) for number, result in enumerate(results, 1)]
    if refused:
        lines += ["", _("<b>Not graded</b>"), *(_("• {title}: {why}", title=title, why=why) for title, why in refused)]
    if results:
        lines += ["", _("Press a number for the details.")]
    return "\n".join(lines).strip()


def history(_: Translator, results: list[Result]) -> str:
    lines = [
        f"{_line(_, number, result, None)} · {datetime.fromtimestamp(result.at, TASHKENT):%d.%m}"
        for number, result in enumerate(results, 1)
    ]
    return "\n".join([_("<b>Your last results</b>"), *lines, "", _("Press a number for the details.")])


def _line(_: Translator, number: int, result: Result, asked: int | None) -> str:
    report = result.verdict.report
    title = names.title(_, result.verdict) or _("Text of {words} words", words=_.number(report.words))
    line = _("{number}. <b>{grade}</b> — {title}", number=number, grade=names.grade(_, report), title=title)
    if asked:
        line += _(" (for grade {grade}: {fit})", grade=asked, fit=_(_FITS[fit_for(report, asked)]))
    return line + (" ⚠️ " + warning if (warning := _warning(_, result.verdict)) else "")


def _warning(_: Translator, verdict: Verdict) -> str:
    return names.themes(_, verdict.report) or (_("for adults") if names.audience(verdict) == "adult" else "")


def numbers_keyboard(results: list[Result], asked: int | None = None) -> Keyboard:
    buttons = [(str(number), f"open:{result.id}:{asked or 0}") for number, result in enumerate(results, 1)]
    return [buttons[start : start + 5] for start in range(0, len(buttons), 5)]


def batch_spreadsheet(_: Translator, results: list[Result], refused: Refused) -> bytes:
    rows: list[list[Cell]] = [
        [_("File"), _("Grade"), _("Lowest grade"), _("Highest grade"), _("Level"), _("Words"), _("Notes")]
    ]
    for result in results:
        report = result.verdict.report
        rows.append(
            [result.verdict.title, report.grade, *report.range, report.level, report.words, _warning(_, result.verdict)]
        )
    rows += [[title, *[None] * 5, why] for title, why in refused]
    return spreadsheet(rows, _.decimal_comma)


def reading_list(_: Translator, reports: dict[str, Report], grade: int) -> str:
    """No word list catches every adult novel, so those appear only by the pages that a reader prints."""
    suitable = [
        name
        for name, report in reports.items()
        if shelf()[name].is_for_the_young and not report.themes and fit_for(report, grade) is not Fit.TOO_HARD
    ]
    suitable.sort(key=lambda name: (fit_for(reports[name], grade) is Fit.EASY, abs(reports[name].grade - grade)))
    lines: list[str] = [_("<b>What to read in grade {grade}</b>", grade=grade)]
    lines += [
        _("• {title}: {why}", title=names.work(_, shelf()[name]), why=_(_FITS[fit_for(reports[name], grade)]))
        for name in suitable[:_MOST_WORKS]
    ]
    excerpts = [
        _("• {title}: {why}", title=names.work(_, shelf()[name]), why=names.place(_, excerpt))
        for name, report in reports.items()
        for excerpt in report.excerpts
        if not shelf()[name].is_for_the_young and BookName.parse(excerpt.book).course == (grade, "adabiyot")
    ]
    if excerpts:
        lines += ["", _("<b>Written for adults: only the excerpt in the reader</b>"), *excerpts]
    return "\n".join([*lines, "", _("My shelf is small. Send me any other book, and I will grade it.")])
