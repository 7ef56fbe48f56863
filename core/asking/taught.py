"""Where a topic that is named in a few words is taught: "Fotosintez qaysi sinfda o‘tiladi?"."""

from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from core import resources
from core.grading.evidence import Query
from core.grading.placing import Placement, place
from core.model.topics import Topics
from core.text.terms import stem
from core.text.transliteration import fold, folded, plain

_SHORTEST_MENDED = 5  # letters
_LIKENESS = 78  # per cent
_ORDINALS = {"1": "birinchi", "2": "ikkinchi", "3": "uchinchi"}


def where_taught(topic: str, topics: Topics) -> Placement:
    return place(Query.of_topic(" ".join(_as_in_the_books(word, topics) for word in plain(topic).split())), topics)


def _as_in_the_books(word: str, topics: Topics) -> str:
    """A word that the lessons lack may be Russian, or a slip for one of their titles' words: fatasintez."""
    if word.isdecimal() or topics.knows(stem(fold(word))):
        return _ORDINALS.get(word, word)
    if russian := max((head for head in _uzbek_terms() if word.startswith(head)), key=len, default=None):
        return _uzbek_terms()[russian]
    alike = process.extractOne(
        fold(word), _title_words(tuple(topics.titles)), scorer=fuzz.ratio, score_cutoff=_LIKENESS
    )
    return alike[0] if alike and len(word) >= _SHORTEST_MENDED and alike[0][0] == fold(word)[0] else word


@cache
def _uzbek_terms() -> dict[str, str]:
    return {plain(row["russian"]): row["uzbek"] for row in resources.table("russian-terms.tsv")}


@lru_cache(maxsize=1)
def _title_words(titles: tuple[str, ...]) -> list[str]:
    return sorted(set(folded(" ".join(titles)).split()))
