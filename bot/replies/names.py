"""Grades, books, themes and refusals in words."""

from markupsafe import Markup

from bot.i18n import Translator
from bot.verdict import Verdict
from core.corpus.names import BookName
from core.corpus.shelf import Work, shelf
from core.grading.report import Excerpt, Report
from core.model.estimator import PRIMARY
from core.refusal import LIMITS, MESSAGES, Reason
from core.translatable import N_

_THEMES = {
    "crime": N_("crime"),
    "substances": N_("drink or drugs"),
    "sex": N_("sex"),
    "profanity": N_("swearing"),
    "suicide": N_("suicide"),
}


def grade(_: Translator, report: Report) -> Markup:
    return _("primary school") if report.is_primary else _("grade {grade}", grade=report.grade)


def grade_range(_: Translator, report: Report) -> Markup:
    low, high = report.range
    if low == high:
        return grade(_, report)
    if low == PRIMARY and report.basis == "estimate":
        return _("from primary school to grade {high}", high=high)
    return _("grades {low}–{high}", low=low, high=high)


def book(_: Translator, name: str) -> Markup:
    label = BookName.parse(name)
    parts = [label.title(_.script), _("grade {grade}", grade=label.grade)]
    parts += [_("part {part}", part=label.part)] if label.part else []
    return Markup(", ").join(parts) + (f" ({label.year})" if label.year else "")


def place(_: Translator, excerpt: Excerpt) -> Markup:
    if not excerpt.pages:
        return book(_, excerpt.book)
    first, last = excerpt.pages
    pages = _("page {page}", page=first) if first == last else _("pages {first}–{last}", first=first, last=last)
    return book(_, excerpt.book) + ", " + pages


def work(_: Translator, shelved: Work) -> str:
    if _.script == "cyrillic":
        return f"«{shelved.title_cyrillic}», {shelved.author_cyrillic}"
    return f"«{shelved.title}», {shelved.author}"


def title(_: Translator, verdict: Verdict) -> str | None:
    return verdict.title or (work(_, shelf()[verdict.work]) if verdict.work in shelf() else None)


def audience(verdict: Verdict) -> str | None:
    return shelf()[verdict.work].audience if verdict.work in shelf() else None


def themes(_: Translator, report: Report) -> Markup:
    return Markup(", ").join(_(_THEMES[theme]) for theme in report.themes)


def refusal(_: Translator, reason: Reason, megabytes: int) -> Markup:
    return _(MESSAGES[reason], megabytes=megabytes, **LIMITS)
