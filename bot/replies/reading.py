"""A reading list, and how a button carries the wish behind it."""

from markupsafe import Markup

from bot.buttons import Keyboard, Press, in_rows
from bot.conversation import Pupil
from bot.i18n import N_, Translator
from bot.replies import names
from core.catalogue.catalogue import Catalogue
from core.catalogue.reading_lists import Wish
from core.catalogue.works import GENRES, Work

_BOOKS_PER_PAGE = 8
_LONGEST_THEME = 24  # bytes; a button's data has room for 64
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


def shelf(grade: int, wish: Wish, page: int = 0) -> Press:
    theme = wish.theme.encode()[:_LONGEST_THEME].decode(errors="ignore")
    return Press("shelf", 0, grade, f"{wish.genre},{page},{'s' * wish.is_short},{wish.like},{theme}".rstrip(","))


def wish_in(press: Press) -> tuple[Wish, int]:
    """The wish and the page that `shelf` has put into a button."""
    genre, page, short, like, theme, *_ = *press.choice.split(","), *[""] * 4
    return Wish(genre if genre in GENRES else "", theme, bool(short), like), Press("", choice=page).number


def reading_list(
    _: Translator, works: list[Work], pupil: Pupil, wish: Wish, page: int, genres: list[str], catalogue: Catalogue
) -> tuple[str, Keyboard, Press | None]:
    """With the button of its next page. The heading shows what was understood of the wish."""
    shown = list(enumerate(works, 1))[page * _BOOKS_PER_PAGE :][:_BOOKS_PER_PAGE]
    model = catalogue.get(wish.like)
    like = model and f"«{_.uzbek(model.title)}»"
    heading = names.listed(
        " · ",
        _("<b>What to read {whom}</b>", whom=names.for_whom(_, pupil)),
        wish.genre and _(_GENRES[wish.genre]),
        wish.theme and f"«{_.uzbek(wish.theme)}»",
        wish.is_short and _("short ones"),
        like and _("of the same genre as {work}", work=like),
    )
    source = _("<i>This is our catalogue’s opinion, and no official list.</i>")
    lines = [heading, *(_entry(_, *pair) for pair in shown), source if shown else _("I know no such books.")]
    numbers = [(str(number), Press("work", 0, pupil.grade, work.key)) for number, work in shown]
    next_page = shelf(pupil.grade, wish, page + 1) if shown and shown[-1][0] < len(works) else None
    turning = [(_("More books"), next_page)] if next_page else []
    others = [(_(_GENRES[each]), shelf(pupil.grade, Wish(each))) for each in genres if each != wish.genre]
    reader = _("📖 The reader"), Press("contents", 0, pupil.grade)
    return "\n\n".join(lines), [numbers, [*turning, reader], *in_rows(others, 3)], next_page


def _entry(_: Translator, number: int, work: Work) -> str:
    about = _.uzbek(work.about) or names.printing(_, work.printings[0]) if work.about or work.printings else ""
    note = " ⚠️ " + names.themes(_, work.themes) if work.themes else ""
    return Markup("{}. <b>{}</b>. {}{}").format(number, names.work(_, work), about, note)
