"""Where a topic that is named in a few words is taught: "Fotosintez qaysi sinfda o‘tiladi?"."""

from functools import lru_cache

import numpy as np

from core.corpus.names import BookName
from core.digest import Digest
from core.model.topics import TextbookPlace, Topics
from core.text.lemmas import INFINITIVE, lemma
from core.text.pipeline import parse
from core.text.transliteration import folded, plain

# "Yoqilg‘i sifatida" is "as a fuel", and no lesson on the sifat.
_POSTPOSITIONS = folded("sifatida natijasida yordamida asosida vositasida").split()
_ORDINALS = folded("bir ikki uch birinchi ikkinchi uchinchi").split()
_BRANCHES = {
    "tarix": ("qadimgi-dunyo-tarixi", "jahon-tarixi", "ozbekiston-tarixi"),
    "matematika": ("algebra", "geometriya"),
    "iqtisod": ("iqtisodiyot",),
    "tabiatshunoslik": ("tabiiy-fanlar", "atrofimizdagi-olam"),
}
_MOST_PLACES = 4
_MOST_WORDS_BESIDE = 4
_SHORT_STEM = 4  # letters; Om opens many other words
_LEAST_COSINE, _LEAST_COVERAGE = 0.13, 0.9
_OF_THE_NEAREST = 0.55  # cosine


def where_taught(topic: str, topics: Topics) -> list[TextbookPlace]:
    """Lessons whose heading has every word, and the earliest that dwell on them; one for each course, by grade."""
    words = plain(topic).split()
    stems = [_stem(word) for word in words if not word.isdigit()]
    # "Termodinamikaning birinchi qonuni" is in the lesson on its laws.
    unnumbered = [stem for place, stem in enumerate(stems) if not (0 < place < len(stems) - 1 and stem in _ORDINALS)]
    by_heading = _by_heading(stems, topics)
    if not by_heading and unnumbered != stems:
        by_heading = _by_heading(unnumbered, topics)
    # Three everyday words meet in some lesson by chance; and without its Om, "Om qonuni" is any law.
    is_a_term = len(stems) <= 2 and min(map(len, stems), default=0) > 2
    by_text = _by_text(topic, topics) if is_a_term else []
    if subjects := set(map(_subject, by_heading)):  # in another subject, the word likely has another sense
        by_text = [
            each for each in by_text if _subject(each) in subjects or words[0] in plain(each.section or "").split()
        ]
    places: dict[tuple[int, str], TextbookPlace] = {}
    for place in [*by_heading, *by_text]:
        if not BookName.parse(place.book).is_reader:
            places.setdefault(BookName.parse(place.book).course, place)
    return sorted(list(places.values())[:_MOST_PLACES], key=lambda place: place.grade)


def _by_heading(stems: list[str], topics: Topics) -> list[TextbookPlace]:
    headings = _headings(tuple(topics.titles))
    rows = [row for row, words in enumerate(headings) if stems and all(_has(words, stem) for stem in stems)]
    # Beside a lesson that is called so, the word in a long heading is likely used in another sense.
    if any(len(headings[row]) == len(stems) for row in rows):
        rows = [row for row in rows if len(headings[row]) <= len(stems) + _MOST_WORDS_BESIDE]
    return [
        topics.place(passage)
        for row in sorted(rows, key=lambda row: len(headings[row]))
        for passage in (topics.passage_titles == row).nonzero()[0].tolist()
    ]


def _by_text(topic: str, topics: Topics) -> list[TextbookPlace]:
    near = [each for each in topics.candidates(Digest.of(parse(topic))) if each.coverage >= _LEAST_COVERAGE]
    least = max(_LEAST_COSINE, _OF_THE_NEAREST * max((each.cosine for each in near), default=0))
    return sorted((each.place for each in near if each.cosine >= least), key=lambda place: place.grade)


def _subject(place: TextbookPlace) -> str:
    own = BookName.parse(place.book).subject
    return next((subject for subject, branches in _BRANCHES.items() if own in branches), own)


def lessons_of(grade: int, subject: str, topics: Topics) -> list[TextbookPlace]:
    """The contents of each subject's newest textbook that has any, or else of its outline."""
    labels, subjects = map(BookName.parse, topics.books), (subject, *_BRANCHES.get(subject, ()))
    rows = [row for row, label in enumerate(labels) if label.grade == grade and label.subject in subjects]
    lessons: dict[tuple[str, str], TextbookPlace] = {}
    for place in map(topics.place, np.isin(topics.passage_books, rows).nonzero()[0].tolist()):
        if place.section:
            lessons.setdefault((place.book, place.section), place)
    years = {
        label.subject: label.year for label in map(BookName.parse, sorted({book for book, _ in lessons})) if label.year
    }
    return [
        place
        for place in lessons.values()
        for label in [BookName.parse(place.book)]
        if label.year in (None, years.get(label.subject))
    ]


def _loosely(text: str) -> str:
    """Loans have an older spelling and a newer: inflyatsiya, inflatsiya."""
    return folded(text).replace("lya", "la").replace("lyo", "lo")


def _stem(plain_word: str) -> str:
    return _loosely(lemma(plain_word).removesuffix(INFINITIVE))


@lru_cache(maxsize=1)
def _headings(titles: tuple[str, ...]) -> list[list[tuple[str, str]]]:
    """Each word as it is compared, and as it is spelled."""
    words = ([(_loosely(word), word) for word in plain(title).split()] for title in titles)
    return [[word for word in own if word[0] not in _POSTPOSITIONS] for own in words]


def _has(words: list[tuple[str, str]], stem: str) -> bool:
    return any(
        _stem(spelled) == stem or (len(stem) >= _SHORT_STEM and word.startswith(stem))
        for word, spelled in words
        if word.startswith(stem[: _SHORT_STEM - 1])
    )
