"""Which works a question names. Everyday words are titles too, so the words around a title must agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.catalogue.catalogue import Catalogue, TitleMention, author_words, is_name
from core.catalogue.works import Work
from core.text.pipeline import parse
from core.text.transliteration import fold, folded

_MOST_WORDS_WITH_TYPOS = 16
_TELLING_LETTERS = 7
# "Anor hikoyasi" is the story Anor, where "muqaddas kitoblar" are holy books.
_NAMES_ITS_GENRE = tuple(fold("kitobi asari romani qissasi hikoyasi ertagi sheri dostoni degan nomli").split())
_IS_A_NOUN = tuple(fold("kitob asar roman qissa hikoya ertak sher doston matn maktab oquvchi oqituvchi").split())
_COUNTED = tuple(fold("sinf klass yosh let").split())
_OF = fold("ning")


@dataclass(frozen=True)
class Named:
    works: tuple[Work, ...]
    places: set[int]  # of the words that name them
    by_author: bool = False


def works_named(
    words: Sequence[str], understood: Sequence[bool], quoted: list[list[str]], catalogue: Catalogue
) -> Named | None:
    """`words` are folded, and `understood` marks those that may be part of the question itself."""
    others = [place for place, known in enumerate(understood) if not known]
    mentions = catalogue.titles_in(words, with_typos=bool(others) and len(words) <= _MOST_WORDS_WITH_TYPOS)
    for mention in mentions:
        own = set(range(mention.start, mention.stop))
        is_quoted = words[mention.start : mention.stop] in quoted
        if not _reads_as_a_title(mention, words, own.isdisjoint(others), is_quoted):
            continue
        rest = [place for place in others if place not in own]
        signatures = {work: {place for place in rest if _is_author(words[place], work)} for work in mention.works}
        signature = max(signatures.values(), key=len)
        strangers = [place for place in rest if place not in signature]
        if not strangers or _can_stand_among(mention, words, strangers, catalogue):
            works = tuple(work for work in mention.works if signatures[work] == signature)
            return Named(_one_edition(works), own | signature)
    if authors_works := catalogue.by_author([words[place] for place in others]):
        return Named(tuple(authors_works), set(others), by_author=True)
    return None


def _reads_as_a_title(mention: TitleMention, words: Sequence[str], is_all_understood: bool, is_quoted: bool) -> bool:
    following = "".join(words[mention.stop : mention.stop + 1])
    if words[mention.stop - 1].isdigit() and following.startswith(_COUNTED):  # "Garri Potter 3-sinfga" is no volume 3
        return False
    if following.startswith(_NAMES_ITS_GENRE) or is_quoted:
        return not mention.typos or not _has_no_typo(mention, words)
    if is_all_understood and mention.stop - mention.start < 2:
        return False
    if mention.is_opening and following.isdigit() and mention.stop + 1 == len(words):  # a volume that we lack
        return False
    is_an_adjective = mention.stop - mention.start == 1 and not mention.case and following.startswith(_IS_A_NOUN)
    return not is_an_adjective and not (mention.typos and (is_all_understood or _has_no_typo(mention, words)))


def _has_no_typo(mention: TitleMention, words: Sequence[str]) -> bool:
    """A familiar word in place of the title's own makes another title: Ko‘k kema is no slip for Oq kema."""
    own = {word for work in mention.works for title in work.titles for word in folded(title).split()}
    differing = [word for word in words[mention.start : mention.stop] if not word.startswith(tuple(own))]
    is_numbered = any(word.isdigit() for word in differing)
    return is_numbered or (bool(differing) and bool(parse(" ".join(differing)).vocabulary.is_familiar.all()))


def _can_stand_among(mention: TitleMention, words: Sequence[str], strangers: list[int], catalogue: Catalogue) -> bool:
    """Only a long title is believed in the middle of other talk, and only where it plainly ends."""
    letters = sum(map(len, words[mention.start : mention.stop])) - len(mention.case)
    is_named = "".join(words[mention.stop : mention.stop + 1]).startswith(_NAMES_ITS_GENRE)
    is_telling = mention.stop - mention.start > 1 and letters >= _TELLING_LETTERS and not mention.is_opening
    goes_on = mention.stop in strangers and mention.case in ("", _OF)
    starts_earlier = strangers == [mention.start - 1]
    is_anothers = any(catalogue.by_author([words[place]]) for place in strangers if len(words[place]) > 4)
    return (is_telling or (is_named and mention.start - 1 not in strangers)) and not (
        goes_on or starts_earlier or is_anothers or mention.typos
    )


def _is_author(word: str, work: Work) -> bool:
    return len(word) == 1 or any(is_name(word, name) for name in author_words(work))


def _one_edition(works: tuple[Work, ...]) -> tuple[Work, ...]:
    """Who asks for Anor means the story, and not the collection that is named after it."""
    authors = {work.author for work in works if not work.title.endswith(")")}
    return tuple(work for work in works if not (work.title.endswith(")") and work.author in authors))
