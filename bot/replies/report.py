"""The first reply: the answer, on one phone screen."""

import math
from collections.abc import Iterator

from bot.buttons import Keyboard, Press, in_rows
from bot.i18n import Translator
from bot.replies import fits, names, works
from core.catalogue.works import Work
from core.explaining.explanation import Explanation
from core.grading.fit import guarded_fit, speaks_of_language_only
from core.grading.report import Report

_MOST_EXCERPTS = 2
_ROUGH_BELOW = 300  # words


def report_text(_: Translator, report: Report, title: str | None, work: Work | None, asked: int | None) -> str:
    """`work` is today's entry for the report's work."""
    answer = [
        _headline(_, report, asked),
        *works.warnings(_, report.themes, report.work),
        *_grounds(_, report, work, asked),
    ]
    size = names.words(_, report.words)
    about = [_("{title} · {size}", title=title, size=size) if title else size, *_copy(_, report)]
    if report.basis == "estimate":
        about.append(
            _("<i>I do not know this text, nor whom it is written for. I judge only its language: read it first.</i>")
        )
    return "\n\n".join("\n".join(block) for block in (answer, about))


def _headline(_: Translator, report: Report, asked: int | None) -> str:
    if report.work and report.basis == "catalogue":
        return works.headline(_, report.work, asked, bool(report.themes))
    if asked:
        return fits.headline(_, guarded_fit(report, asked), asked)
    if report.basis == "estimate":
        return _("📘 <b>Its language is at the level of {grades}</b>", grades=names.grade(_, report))
    if speaks_of_language_only(report):
        return _("📙 <b>Taught in grade {grade}</b>", grade=report.grade)
    return _("📗 <b>Suits grade {grade}</b>", grade=report.grade)


def _grounds(_: Translator, report: Report, work: Work | None, asked: int | None) -> Iterator[str]:
    if report.basis == "estimate":
        if asked:
            yield _("Level of the language: {grades}.", grades=names.grade(_, report))
        if names.grades(_, report.range) != names.grade(_, report):
            yield _("Likely range: {range}.", range=names.grades(_, report.range))
        if report.words < _ROUGH_BELOW:
            yield _("The text is short, so this is rough. A longer one gives a surer answer.")
    yield from _topics(_, report)
    if report.work and report.basis == "catalogue":
        yield from works.entry(_, work) if work else [names.work(_, report.work)]
    yield from _excerpts(_, report)
    if work and not report.excerpts:
        yield from works.printings(_, work)
    if report.work and report.basis == "textbook" and report.work.from_grade > report.grade:
        yield _(
            "⚠️ The whole of {work} is for older readers: {audience}.",
            work=names.work(_, report.work),
            audience=works.audience(_, report.work),
        )
    if report.basis in ("catalogue", "topic"):
        yield _("Level of the language: {grades}.", grades=names.level(_, report.level))


def _topics(_: Translator, report: Report) -> Iterator[str]:
    for number, found in enumerate(report.topics):
        place = names.topic_place(_, found)
        if number:
            yield _("• It also comes up in: {place}.", place=place)
        elif report.topic_is_sure:
            yield _("📖 This topic is taught in: {place}.", place=place)
        else:
            yield _("📖 This topic is probably taught in: {place}.", place=place)
    if report.topics and report.basis == "estimate":
        yield _("But its language is harder than that grade’s.")


def _excerpts(_: Translator, report: Report) -> Iterator[str]:
    for excerpt in sorted(report.excerpts, key=lambda found: found.grade if found.holds_most else math.inf)[
        :_MOST_EXCERPTS
    ]:
        place = names.place(_, excerpt.book, excerpt.pages)
        if not excerpt.holds_most:
            yield _("📖 An excerpt of it is studied in: {place}.", place=place)
        elif report.basis == "textbook":
            yield _("📖 This text is in the textbook: {place}.", place=place)
        else:
            yield _("📖 It is also set as an exercise in: {place}.", place=place)


def _copy(_: Translator, report: Report) -> Iterator[str]:
    if report.scanned_pages and report.scanned_pages != (1, 1):
        yield _("Pages read from pictures: {read} of {all}", read=report.scanned_pages[0], all=report.scanned_pages[1])
    if report.unread_pages:
        yield _.ngettext(
            "{count} scanned page was not read.", "{count} scanned pages were not read.", report.unread_pages
        )
    if report.poor_copy:
        yield _("⚠️ Many words in this copy are damaged or not Uzbek, so the level is rough.")


def report_keyboard(_: Translator, result: int, report: Report, has_details: bool, asked: int | None) -> Keyboard:
    buttons = [
        (_("📚 What to read"), Press("shelf", 0, asked or report.grade)),
        (_("🔬 Three methods"), Press("methods", result)),
    ]
    if has_details:
        third = (_("⚠️ Where to look"), "warnings") if report.themes else (_("📝 Handout"), "handout")
        actions = [(_("❓ Why?"), "why"), (_("🔤 New words"), "words"), third, (_("🧰 More…"), "more")]
        buttons = [(label, Press(action, result, asked or 0)) for label, action in actions]
    return [*in_rows(buttons, 2), works.feedback(_, result, report.grade)]


def more_keyboard(_: Translator, result: int, explanation: Explanation, grade: int, asked: int) -> Keyboard:
    actions = [
        *([(_("📑 Chapters"), "chapters")] if explanation.chapters else []),
        (_("📝 Handout"), "handout"),
        (_("✍️ Dictation"), "passages"),
        (_("🪄 Simplify"), "adapt"),
        (_("🧩 Hard sentences"), "hard"),
        (_("⚠️ Where to look"), "warnings"),
        *([(_("📈 Chart"), "chart")] if explanation.profile else []),
        (_("🔬 Three methods"), "methods"),
    ]
    # To simplify a text for the grade that it already has is no help, so that button asks for one.
    buttons = [(label, Press(action, result, 0 if action == "adapt" else asked)) for label, action in actions]
    return in_rows([*buttons, (_("📚 What to read"), Press("shelf", 0, grade))], 2)
