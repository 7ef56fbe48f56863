"""The first reply: the answer, on one phone screen."""

import math
from collections.abc import Iterator

from bot.chat import Keyboard
from bot.i18n import Translator
from bot.replies import names
from bot.store.queries import Result
from bot.verdict import Verdict
from core.explaining.profile import SHORTEST_TEXT
from core.grading.fit import Fit, fit_for
from core.grading.report import Report
from core.model.estimator import PRIMARY
from core.translatable import N_

_MOST_EXCERPTS = 3
_ROUGH_BELOW = 300  # words

_FITS = {
    Fit.EASY: N_("🟢 <b>Easy for grade {grade}</b>"),
    Fit.FITS: N_("✅ <b>Fits grade {grade}</b>"),
    Fit.STRETCH: N_("🟡 <b>A stretch for grade {grade}: read it together</b>"),
    Fit.TOO_HARD: N_("🔴 <b>Too hard for grade {grade}</b>"),
}
# Beside a warning the headline speaks of the language alone, so that it cannot be read as approval.
_FITS_BY_LANGUAGE = _FITS | {
    Fit.EASY: N_("📕 <b>Its language is easy for grade {grade}, but mind the content</b>"),
    Fit.FITS: N_("📕 <b>Its language fits grade {grade}, but mind the content</b>"),
    Fit.STRETCH: N_("📕 <b>Its language is a stretch for grade {grade}; mind the content too</b>"),
}


def verdict_text(_: Translator, verdict: Verdict, asked: int | None) -> str:
    report = verdict.report
    warnings = list(_warnings(_, verdict))
    answer = [_headline(_, report, asked, bool(warnings)), *warnings, *_grounds(_, verdict, asked)]
    closest = [_("Textbooks closest in topic:")] + [
        f"• {names.book(_, reference.book)} — {reference.similarity:.0%}" for reference in report.references
    ]
    size = _("Words: {words}", words=_.number(report.words))
    about = [_("{title} · {size}", title=title, size=size) if (title := names.title(_, verdict)) else size]
    if verdict.scanned_pages and verdict.scanned_pages != (1, 1):
        about.append(
            _("Pages read from pictures: {read} of {all}", read=verdict.scanned_pages[0], all=verdict.scanned_pages[1])
        )
    if report.basis == "estimate" and not warnings:
        about.append(_("<i>I judge the language only. Whether the content suits is for the teacher to say.</i>"))
    return "\n\n".join("\n".join(block) for block in (answer, closest, about))


def _headline(_: Translator, report: Report, asked: int | None, has_warning: bool) -> str:
    if asked and not _is_too_fine(report, asked):
        return _((_FITS_BY_LANGUAGE if has_warning else _FITS)[fit_for(report, asked)], grade=asked)
    if has_warning:
        return _("📕 <b>Level of the language: {grade}</b>", grade=names.grade(_, report))
    if report.is_primary:
        return _("📗 <b>Suits primary school</b>")
    return _("📗 <b>Suits grade {grade}</b>", grade=report.grade)


def _is_too_fine(report: Report, asked: int) -> bool:
    """Of a primary-school text, the estimate cannot say which primary grade it suits."""
    return asked < PRIMARY and report.is_primary


def _warnings(_: Translator, verdict: Verdict) -> Iterator[str]:
    if verdict.report.themes:
        themes = names.themes(_, verdict.report)
        yield _("⚠️ <b>Read it yourself before you give it to pupils.</b> Themes in it: {themes}.", themes=themes)
    if names.audience(verdict) == "adult":
        yield _("⚠️ This work was written for adults.")


def _grounds(_: Translator, verdict: Verdict, asked: int | None) -> Iterator[str]:
    report = verdict.report
    if report.basis == "estimate":
        grade, span = names.grade(_, report), names.grade_range(_, report)
        if asked and asked < PRIMARY:
            yield _("I cannot tell grades 1 to 4 apart.")
        if asked and asked != report.grade and not _is_too_fine(report, asked):
            yield _("Its words are closest to the level of {grade}.", grade=grade)
        if report.range[0] != report.range[1]:
            yield _("Likely range: {range}.", range=span)
        if report.words < _ROUGH_BELOW:
            yield _("The text is short, so this is rough. A longer one gives a surer answer.")
    if names.audience(verdict) == "classic":
        yield _("It is a classic or a scholarly work, not written for children.")
    for excerpt in sorted(report.excerpts, key=lambda found: found.grade if found.holds_most else math.inf)[
        :_MOST_EXCERPTS
    ]:
        place = names.place(_, excerpt)
        if not excerpt.holds_most:
            yield _("📖 An excerpt of it is studied in: {place}.", place=place)
        elif report.basis == "textbook":
            yield _("📖 This text is in the textbook: {place}.", place=place)
        else:
            yield _("📖 It is also set as an exercise in: {place}.", place=place)


def verdict_keyboard(_: Translator, result: Result, asked: int | None) -> Keyboard:
    """Each button names its result and the grade in question, and so outlives the process."""
    verdict = result.verdict
    about = f"{result.id}:{asked or verdict.report.grade}"
    buttons = []
    if verdict.explanation_json:
        buttons += [(_("❓ Why?"), "why"), (_("🔤 New words"), "words"), (_("🧩 Hard sentences"), "hard")]
        buttons += [(_("📈 Chart"), "chart")] if verdict.report.words >= SHORTEST_TEXT else []
    buttons += [(_("📚 What to read"), "shelf"), (_("🔬 Three methods"), "methods")]
    pressed = [(label, f"{name}:{about}") for label, name in buttons]
    feedback = [(_("👍 Right"), f"vote:{result.id}:{verdict.report.grade}"), (_("✏️ I’d say grade…"), f"differ:{about}")]
    return [*(pressed[start : start + 2] for start in range(0, len(pressed), 2)), feedback]
