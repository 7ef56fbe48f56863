"""Replies that list several texts: a batch of files, a comparison, and the history."""

from datetime import datetime

from markupsafe import Markup

from bot.buttons import Keyboard, Press, in_rows
from bot.database.queries import Result
from bot.database.statistics import TASHKENT
from bot.i18n import Translator
from bot.replies import fits, names, works
from core.catalogue.catalogue import Catalogue
from core.export.spreadsheet import Cell, spreadsheet
from core.grading.fit import guarded_fit, guarded_work_fit
from core.grading.report import KnownWork, Report

Asked = list[tuple[Result, int | None]]  # each with the grade that was asked about
Refused = list[tuple[str, str]]  # each file's name, and why


def table(_: Translator, asked: Asked, refused: Refused, catalogue: Catalogue) -> tuple[str, Keyboard]:
    asked = _easiest_first(asked)
    lines: list[str] = [_("<b>From easiest to hardest</b>")] if asked else []
    lines += [_line(_, number, *pair, catalogue) for number, pair in enumerate(asked, 1)]
    if refused:
        lines += ["", _("<b>Not graded</b>"), *(Markup("• {}: {}").format(*pair) for pair in refused)]
    if any(result.report and result.report.basis == "estimate" for result, _grade in asked):
        lines += ["", _("<i>“Language only”: I do not know that text, nor whom it is for.</i>")]
    if asked:
        lines += ["", _("Press a number for the details.")]
    return "\n".join(lines).strip(), _numbers(asked)


def history(_: Translator, results: list[Result], catalogue: Catalogue) -> tuple[str, Keyboard]:
    lines = [
        f"{_line(_, number, result, None, catalogue)} · {datetime.fromtimestamp(result.at, TASHKENT):%d.%m}"
        for number, result in enumerate(results, 1)
    ]
    text = "\n".join([_("<b>Your last results</b>"), *lines, "", _("Press a number for the details.")])
    return text, _numbers([(result, None) for result in results])


def table_spreadsheet(_: Translator, asked: Asked, refused: Refused) -> bytes:
    rows: list[list[Cell]] = [
        [_("File"), _("Grade"), _("Lowest grade"), _("Highest grade"), _("Level"), _("Words"), _("Notes")]
    ]
    for result, _grade in _easiest_first(asked):
        if report := result.report:
            notes = "; ".join(Markup(note).unescape() for note in _notes(_, report))
            rows.append(
                [
                    result.details.title if result.details else None,
                    report.grade,
                    *report.range,
                    report.level,
                    report.words,
                    notes,
                ]
            )
    rows += [[title, *[None] * 5, why] for title, why in refused]
    return spreadsheet(rows, _.decimal_comma)


def _easiest_first(asked: Asked) -> Asked:
    return sorted(asked, key=lambda pair: pair[0].report.difficulty if pair[0].report else (99, 0))


def _line(_: Translator, number: int, result: Result, asked: int | None, catalogue: Catalogue) -> str:
    report, work = result.report, catalogue.get(result.work)
    if report and (report.work or not work):
        grade, fit, notes = names.grade(_, report), guarded_fit(report, asked) if asked else None, _notes(_, report)
    else:
        grade, notes = works.summary(_, work) if work else Markup("—"), []
        fit = guarded_work_fit(KnownWork.of(work), asked) if asked and work and work.from_grade else None
    noted = names.listed("; ", asked and fit and fits.note(_, fit, asked), *notes)
    line = Markup("{}. <b>{}</b> — {}").format(number, grade, names.title(_, result, catalogue))
    return line + (" (" + noted + ")" if noted else "")


def _notes(_: Translator, report: Report) -> list[str]:
    notes = [
        report.basis == "estimate" and _("language only"),
        report.work and not report.work.adults_only and works.audience(_, report.work),
        report.themes and "⚠️ " + names.themes(_, report.themes),
        report.poor_copy and _("a poor copy"),
        report.unread_pages and _("not read whole"),
    ]
    return [note for note in notes if isinstance(note, str)]


def _numbers(asked: Asked) -> Keyboard:
    return in_rows(
        [(str(number), Press("open", result.id, grade or 0)) for number, (result, grade) in enumerate(asked, 1)], 5
    )
