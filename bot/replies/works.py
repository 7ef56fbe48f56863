"""What the catalogue and the readers say. The first is model-labelled and the second official, so they stand apart."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from bot.buttons import Button, Keyboard, Press, in_rows
from bot.i18n import N_, Translator
from bot.replies import fits, names
from core.catalogue.works import Printing, Work
from core.grading.fit import guarded_work_fit
from core.grading.report import KnownWork
from core.model.topics import TextbookPlace

Reply = tuple[str, Keyboard]

_BOOKS_PER_PAGE = 8
_MOST_CHOICES = 20
_MOST_PRINTINGS = 3
_AUDIENCES = {
    "child": N_("for children"),
    "teen": N_("for teenagers"),
    "adult": N_("written for adults"),
    "classic": N_("a classic"),
}
_GENRES = {
    "tale": N_("Tales"),
    "adventure": N_("Adventure"),
    "fantasy": N_("Fantasy"),
    "detective": N_("Detective"),
    "historical": N_("Historical"),
    "humour": N_("Humour"),
    "novel": N_("Novels"),
    "stories": N_("Stories"),
    "poetry": N_("Poetry"),
    "drama": N_("Plays"),
    "memoir": N_("Memoirs"),
    "religion": N_("Religion"),
    "self-help": N_("Self-help"),
    "science": N_("Science"),
}


def card(_: Translator, work: Work, result: int, asked: int | None) -> Reply:
    if not work.from_grade:
        lines = [Markup("📖 <b>{}</b>").format(names.work(_, work)), *printings(_, work)]
        if not any(piece.is_whole for piece in work.printings):
            lines.append(_("I know only this excerpt, and not whom the whole book is for."))
        grade = min(piece.grade for piece in work.printings)
        return "\n".join(lines), [[(_("📚 What to read"), Press("shelf", result, asked or grade))]]
    lines = [
        headline(_, KnownWork.of(work), asked, bool(work.themes)),
        *warnings(_, work.themes, work),
        *entry(_, work),
    ]
    lines += printings(_, work)
    if work.level:
        lines.append(_("Level of the language: {grades}.", grades=names.level(_, work.level)))
    more = [(_("📚 What to read"), Press("shelf", 0, asked or work.from_grade))]
    return "\n".join(lines), [more, feedback(_, result, work.from_grade)]


def headline(_: Translator, work: KnownWork, asked: int | None, has_warning: bool) -> str:
    if work.adults_only:
        return _("⛔ <b>For adults only: not for school pupils</b>")
    if asked:
        return fits.headline(_, guarded_work_fit(work, asked, has_warning), asked)
    if work.audience == "adult":
        return _("📙 <b>Not before grade {grade}</b>", grade=work.from_grade)
    if has_warning:
        return _("📙 <b>From grade {grade}, with care</b>", grade=work.from_grade)
    return _("📗 <b>From grade {grade}</b>", grade=work.from_grade)


def warnings(_: Translator, themes: Sequence[str], work: Work | KnownWork | None) -> Iterator[str]:
    if themes and work and work.adults_only:
        yield _("⚠️ Themes in it: {themes}.", themes=names.themes(_, themes))
    elif themes:
        yield _(
            "⚠️ <b>Read it yourself before you give it to pupils.</b> Themes in it: {themes}.",
            themes=names.themes(_, themes),
        )


def audience(_: Translator, work: KnownWork) -> Markup:
    if work.adults_only:
        return _("for adults only")
    return _("{audience}, from grade {grade}", audience=_(_AUDIENCES[work.audience]), grade=work.from_grade)


def entry(_: Translator, work: Work) -> Iterator[str]:
    yield Markup("<b>{}</b>. {}").format(names.work(_, work), _.uzbek(work.about))
    if work.by_admin:
        yield _("By this bot’s admins: {audience}.", audience=audience(_, KnownWork.of(work)))
    else:
        yield _("By our catalogue, which AI has labelled: {audience}.", audience=audience(_, KnownWork.of(work)))


def printings(_: Translator, work: Work) -> Iterator[str]:
    for piece in work.printings[:_MOST_PRINTINGS]:
        place = names.printing(_, piece)
        yield (
            _("📖 It is in the official reader: {place}.", place=place)
            if piece.is_whole
            else _("📖 An excerpt of it is studied in: {place}.", place=place)
        )


def feedback(_: Translator, result: int, grade: int) -> list[Button]:
    return [(_("👍 Right"), Press("vote", result, grade)), (_("✏️ I’d say grade…"), Press("differ", result))]


def summary(_: Translator, work: Work) -> Markup:
    if work.from_grade:
        return audience(_, KnownWork.of(work)) + " ⚠️" * bool(work.themes)
    return _("in the reader of grade {grade}", grade=min(piece.grade for piece in work.printings))


def choice(_: Translator, works: Sequence[Work], asked: int | None) -> Reply:
    shown = sorted(works, key=lambda work: (not work.from_grade, work.from_grade or 0, work.title))[:_MOST_CHOICES]
    lines = [
        Markup("{}. {} — {}").format(number, names.work(_, work), summary(_, work))
        for number, work in enumerate(shown, 1)
    ]
    buttons = [(str(number), Press("work", 0, asked or 0, work.key)) for number, work in enumerate(shown, 1)]
    return "\n".join([_("<b>Which do you mean?</b>"), *lines]), in_rows(buttons, 5)


def reading_list(
    _: Translator, works: list[Work], grade: int, genre: str | None, genres: list[str], page: int
) -> Reply:
    shown = works[page * _BOOKS_PER_PAGE :][:_BOOKS_PER_PAGE]
    lines = [_("<b>What to read in grade {grade}</b>", grade=grade) + (" · " + _(_GENRES[genre]) if genre else "")]
    for work in shown:
        note = " ⚠️ " + names.themes(_, work.themes) if work.themes else ""
        lines.append(Markup("• <b>{}</b>. {}{}").format(names.work(_, work), _.uzbek(work.about), note))
    lines.append(
        _("<i>From our catalogue, which AI has labelled; this is no official list.</i>")
        if shown
        else _("I know no such books for this grade.")
    )
    has_more = len(works) > (page + 1) * _BOOKS_PER_PAGE
    turning = [(_("More books"), Press("shelf", 0, grade, f"{genre or ''},{page + 1}"))] if has_more else []
    others = [(_(_GENRES[each]), Press("shelf", 0, grade, each)) for each in genres if each != genre]
    return "\n\n".join(lines), [[*turning, (_("📖 The reader"), Press("contents", 0, grade))], *in_rows(others, 3)]


def contents(_: Translator, pieces: list[Printing], grade: int, volume: int) -> Reply:
    """One volume at a time: a grade may have five."""
    volumes = [(names.book(_, *key), list(own)) for key, own in groupby(pieces, lambda piece: (piece.book, piece.part))]
    if not volumes:
        return _("I do not have the reader of grade {grade}.", grade=grade), []
    name, listed = volumes[volume % len(volumes)]
    lines = [Markup("<b>{}</b>").format(name)]
    for piece in listed:
        work = _.uzbek(" — ".join(filter(None, [piece.title, piece.author])))
        lines.append(
            Markup("• {}{}, {}").format(
                work, "" if piece.is_whole else " " + _("(excerpt)"), names.pages(_, piece.pages)
            )
        )
    others = [
        [(other.unescape(), Press("contents", 0, grade, str(number)))]
        for number, (other, _own) in enumerate(volumes)
        if other != name
    ]
    return "\n".join(lines), others


def topic(_: Translator, places: list[TextbookPlace]) -> str:
    lines = [Markup("• {}").format(names.topic_place(_, place)) for place in places]
    return "\n".join(
        [
            _("📖 <b>Where this topic is taught</b>"),
            *lines,
            _("<i>We lack some textbooks, so other grades may teach it too.</i>"),
        ]
    )


def lessons(_: Translator, places: list[TextbookPlace], grade: int) -> str:
    lines: list[str] = []
    for book, own in groupby(places, lambda place: place.book):
        lines += ["", Markup("<b>{}</b>").format(names.topic_place(_, TextbookPlace(book, grade, None, None)))]
        lines += [
            "• "
            + names.listed(", ", _.uzbek(place.section or ""), place.pages and _("page {page}", page=place.pages[0]))
            for place in own
        ]
    return "\n".join(lines[1:]) or _("I do not have the contents of that textbook for grade {grade}.", grade=grade)
