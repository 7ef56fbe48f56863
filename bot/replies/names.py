"""Grades, books, places, themes and refusals in words."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import Pupil
from bot.database.queries import Result
from bot.i18n import N_, Translator
from core.catalogue.catalogue import Catalogue
from core.catalogue.works import Printing, Work
from core.corpus.names import BookName
from core.errors import LIMITS, MESSAGES, Reason
from core.explaining.explanation import reading_minutes, words_per_minute
from core.explaining.locations import Location
from core.grading.report import KnownWork, Report
from core.model.level import band, nearest_grade
from core.model.topics import TextbookPlace

_LONGEST_TITLE = 60
_THEMES = {
    "violence": N_("violence"),
    "crime": N_("crime"),
    "substances": N_("drink or drugs"),
    "sex": N_("sex"),
    "profanity": N_("swearing"),
    "suicide": N_("suicide"),
}


def grades(_: Translator, span: tuple[int, int]) -> Markup:
    low, high = span
    return _("grade {grade}", grade=low) if low == high else _("grades {low}–{high}", low=low, high=high)


def for_whom(_: Translator, pupil: Pupil) -> Markup:
    return _("for a child of {age}", age=pupil.age) if pupil.age else _("for grade {grade}", grade=pupil.grade)


def level(_: Translator, value: float) -> Markup:
    return grades(_, band(nearest_grade(value)))


def grade(_: Translator, report: Report) -> Markup:
    if report.work and report.work.adults_only:
        return _("for adults only")
    return level(_, report.grade) if report.basis == "estimate" else grades(_, (report.grade, report.grade))


def book(_: Translator, name: str, part: str = "") -> Markup:
    label = BookName.parse(name)
    parts = [label.title(_.script), _("grade {grade}", grade=label.grade)]
    parts += [_("part {part}", part=part or label.part)] if part or label.part else []
    return Markup(", ").join(parts) + (f" ({label.year})" if label.year else "")


def pages(_: Translator, span: tuple[int, int]) -> Markup:
    first, last = span
    return _("page {page}", page=first) if first == last else _("pages {first}–{last}", first=first, last=last)


def place(_: Translator, name: str, span: tuple[int, int] | None, section: str | None = None, part: str = "") -> Markup:
    parts = [book(_, name, part), section and f"«{_.uzbek(section)}»", span and pages(_, span)]
    return listed(", ", *parts)


def topic_place(_: Translator, found: TextbookPlace) -> Markup:
    """Today's edition leads, and an older one gives its pages."""
    where = place(_, found.book, found.pages, found.section)
    if new := found.current:
        older = place(_, found.book, found.pages, found.section if found.section != new.section else None)
        return _(
            "{place}; in the older edition: {older}", place=place(_, new.book, new.pages, new.section), older=older
        )
    if not BookName.parse(found.book).is_outline:
        return where
    return _("{place} (we lack this textbook, and go by an outline that AI wrote)", place=where)


def edition(_: Translator, found: TextbookPlace) -> Markup:
    """The book of a place, without its lesson."""
    bare = replace(found, pages=None, section=None)
    return topic_place(_, replace(bare, current=found.current and replace(found.current, pages=None, section=None)))


def textbook(_: Translator, name: str) -> Markup:
    return topic_place(_, TextbookPlace(name, BookName.parse(name).grade, None, None))


def printing(_: Translator, piece: Printing) -> Markup:
    return place(_, piece.book, piece.pages, part=piece.part)


def location(_: Translator, found: Location) -> Markup:
    parts = [
        found.chapter and f"«{shortened(found.chapter)}»",
        _("page {page} of the file", page=found.page)
        if found.page
        else _("{share} into the text", share=_.percent(found.share / 100))
        if found.share
        else _("at the start of the text"),
    ]
    return listed(", ", *parts)


def work(_: Translator, known: Work | KnownWork) -> str:
    return _.uzbek(", ".join(filter(None, [f"«{known.title}»", known.author])))


def listed(separator: str, *parts: object) -> Markup:
    """Those of the parts that are strings, and not empty."""
    return Markup(separator).join(part for part in parts if part and isinstance(part, str))


def shortened(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"


def file_title(result: Result) -> str | None:
    if not result.details or not result.details.title:
        return None
    origin, named = result.details.origin, shortened(result.details.title)
    # Telegram makes a link of "dars.md" or "@kanal", unless it is code.
    shown = Markup("<code>{}</code>").format(named) if not origin or origin.files else named
    return shown + (f" · §{origin.chapter}" if origin and origin.chapter else "")


def title(_: Translator, result: Result, catalogue: Catalogue) -> str:
    if named := file_title(result):
        return named
    if known := catalogue.get(result.work):
        return work(_, known)
    return _("Text") + (", " + words(_, result.report.words) if result.report else "")


def signature(_: Translator, text_title: str) -> Markup:
    """Ends an answer, so that nobody takes it for one about another text."""
    return Markup("\n\n📄 {}").format(text_title)


def words(_: Translator, count: int) -> Markup:
    return _.ngettext("{count} word", "{count} words", count)


def duration(_: Translator, minutes: int) -> Markup:
    hours, minutes = divmod(minutes, 60)
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes) if hours else _("{minutes} min", minutes=minutes)


def reading_time(_: Translator, length: int, grade: int) -> str:
    time, speed = duration(_, reading_minutes(length, grade)), words(_, words_per_minute(grade))
    return _(
        "⏱ In grade {grade} it takes about {time} to read, at {speed} a minute.", grade=grade, time=time, speed=speed
    )


def themes(_: Translator, found: Iterable[str]) -> Markup:
    return Markup(", ").join(_(_THEMES[theme]) for theme in found)


def refusal(_: Translator, reason: Reason, megabytes: int) -> Markup:
    return _(MESSAGES[reason], megabytes=megabytes, **LIMITS)
