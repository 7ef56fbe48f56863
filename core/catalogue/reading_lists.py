"""What to read in a grade."""

from dataclasses import dataclass

from core.catalogue.catalogue import Catalogue
from core.catalogue.fingerprints import words_of
from core.catalogue.works import SHORT_GENRES, Work, folded_name
from core.text.lemmas import lemma
from core.text.transliteration import fold

_YEARS_OF_INTEREST = 1  # a book for grade 5 is still offered in grade 6
_ONLY_ON_REQUEST = ("religion", "self-help", "science")
_LONGEST_SHORT_BOOK = 20_000  # words


@dataclass(frozen=True)
class Wish:
    """What kind of reading is wanted."""

    genre: str = ""
    theme: str = ""  # in plain spelling
    is_short: bool = False
    like: str = ""  # the key of a work, whose genre is then meant


_ANYTHING = Wish()


def recommended(catalogue: Catalogue, grade: int, wish: Wish = _ANYTHING) -> list[Work]:
    """Those that begin in this very grade first, then those that the readers print or that need no warning."""
    model = catalogue.get(wish.like)
    genre = wish.genre or (model.genre if model else "")
    reach = _YEARS_OF_INTEREST + bool(genre or wish.theme)
    stems = [fold(lemma(word)) for word in wish.theme.split()]
    fitting = [
        work
        for work in catalogue.works
        # The readers' short pieces are too many to list, unless a theme picks among them.
        if (work.from_grade or (stems and work.reader_grades))
        and 0 <= grade - _first_grade(work) <= reach
        and not work.adults_only
        and not {"sex", "profanity"} & set(work.themes)
        and (_is_of(work, genre) if genre else work.genre not in _ONLY_ON_REQUEST)
        and all(f" {stem}" in f" {folded_name(work.title)} {folded_name(work.about)}" for stem in stems)
        and (_is_short(work) or not wish.is_short)
        and work is not model
    ]
    # The key is a hash, so it mixes the authors.
    return sorted(
        fitting,
        key=lambda work: (
            bool(work.themes),
            -_first_grade(work),
            not work.printings,
            not work.is_for_the_young,
            -len(work.other_titles[:2]),  # a book that is known under other titles too is easier to find
            work.key,
        ),
    )


def _first_grade(work: Work) -> int:
    return work.from_grade or work.reader_grades[0]


def _is_of(work: Work, genre: str) -> bool:
    """Of a reader's piece we know only whether it is verse."""
    if work.genre:
        return work.genre == genre
    return genre in (("poetry",) if work.printings[0].form == "verse" else ("stories", "tale"))


def _is_short(work: Work) -> bool:
    if work.text and (words := words_of(work.text)):
        return words <= _LONGEST_SHORT_BOOK
    return bool(work.reader_grades) or (
        work.genre in SHORT_GENRES and work.genre != "poetry" and not work.is_collection
    )
