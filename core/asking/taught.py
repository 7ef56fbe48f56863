"""Where a topic that is named in a few words is taught: "Fotosintez qaysi sinfda o‘tiladi?"."""

from functools import lru_cache

from core.corpus.names import BookName
from core.digest import Digest
from core.model.topics import TextbookPlace, Topics
from core.text.lemmas import INFINITIVE, lemma
from core.text.pipeline import parse
from core.text.transliteration import folded

_MOST_PLACES = 4
_SHORT_STEM = 4  # letters; Om opens many other words
_LEAST_COSINE, _LEAST_COVERAGE = 0.13, 0.9
_OF_THE_NEAREST = 0.55  # cosine


def where_taught(topic: str, topics: Topics) -> list[TextbookPlace]:
    """Lessons whose heading has every word, and the earliest that dwell on them; one for each course, by grade."""
    stems = [folded(lemma(word).removesuffix(INFINITIVE)) for word in topic.split() if not word.isdigit()]
    headings = _headings(tuple(topics.titles))
    rows = [row for row, words in enumerate(headings) if stems and all(_has(words, stem) for stem in stems)]
    by_heading = [
        topics.place(passage)
        for row in sorted(rows, key=lambda row: len(headings[row]))
        for passage in (topics.passage_titles == row).nonzero()[0].tolist()
    ]
    candidates = topics.candidates(Digest.of(parse(topic)))
    # Three everyday words meet in some lesson by chance; and without its Om, "Om qonuni" is any law.
    is_a_term = len(stems) <= 2 and min(map(len, stems), default=0) > 2
    near = [each for each in candidates if is_a_term and each.coverage >= _LEAST_COVERAGE]
    least = max(_LEAST_COSINE, _OF_THE_NEAREST * max((each.cosine for each in near), default=0))
    by_text = sorted((each.place for each in near if each.cosine >= least), key=lambda place: place.grade)
    places: dict[tuple[int, str], TextbookPlace] = {}
    for place in [*by_heading, *by_text]:
        if not BookName.parse(place.book).is_reader:
            places.setdefault(BookName.parse(place.book).course, place)
    return sorted(list(places.values())[:_MOST_PLACES], key=lambda place: place.grade)


@lru_cache(maxsize=1)
def _headings(titles: tuple[str, ...]) -> list[list[str]]:
    return [folded(title).split() for title in titles]


def _has(words: list[str], stem: str) -> bool:
    return any(word.startswith(stem) and (len(stem) >= _SHORT_STEM or lemma(word) == stem) for word in words)
