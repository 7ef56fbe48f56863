"""Whether a text is about something that a textbook teaches, in language that could belong there."""

import math
from dataclasses import dataclass
from itertools import islice

from core.corpus.names import BookName
from core.digest import Digest
from core.model.level import PRIMARY, nearest_grade
from core.model.topics import Candidate, TextbookPlace, Topics

LONGEST_LESSON = 5000  # words; anything longer is a book, and a book's subject does not say whom it is for

_MOST_PLACES = 3
_WEAKEST, _SURE = 0.072, 0.15  # strengths
_STORY_SHARE = 0.3
_ALSO_TAUGHT = 0.1  # of the first course's votes
_RIVAL = 0.5  # of them
_LANGUAGE_REACH = 3.5  # grades; a course further than this from the language loses its votes fast
_HARDER_BY, _EASIER_BY = 2, 2  # grades between the language and the topic
_ADVANCED_SHARE = 0.4


@dataclass(frozen=True)
class Placement:
    places: tuple[TextbookPlace, ...] = ()  # the chosen one first
    range: tuple[int, int] | None = None  # None if the language is too hard for its grade
    is_sure: bool = False


def place(digest: Digest, level: float, topics: Topics) -> Placement:
    if len(digest) > LONGEST_LESSON:
        return Placement()
    found = topics.candidates(digest)
    first = next(found, None)
    strength = first.cosine * math.sqrt(first.coverage * first.share) if first else 0
    if not first or strength < _WEAKEST:
        return Placement()
    candidates = [first, *(other for other in islice(found, 5) if other.share >= _ALSO_TAUGHT * first.share)]
    lessons = [each for each in candidates if not BookName.parse(each.place.book).is_reader]
    is_a_story = sum(each.share for each in candidates if each not in lessons) >= _STORY_SHARE
    if is_a_story or first not in lessons or _is_told_to_children(first, level):
        return Placement()

    # The language chooses, but only among the courses that have the text's technical terms.
    choices = [each for each in lessons if each.advanced * min(each.coverage / first.coverage, 1) >= first.advanced / 2]
    chosen = max(choices, key=lambda each: each.share / math.exp(max(abs(each.place.grade - level), _LANGUAGE_REACH)))
    places = (chosen.place, *(each.place for each in lessons if each is not chosen))[:_MOST_PLACES]
    if level - chosen.place.grade >= _HARDER_BY:
        return Placement(places)
    rivals = [each for each in lessons if each.share >= _RIVAL * first.share]
    is_sure = strength >= _SURE and not BookName.parse(chosen.place.book).is_outline
    return Placement(places, _range(chosen.place.grade, rivals, level, is_sure), is_sure)


def _is_told_to_children(candidate: Candidate, level: float) -> bool:
    """A primer's page on bees is not zoology. A plainly worded problem on logarithms still needs logarithms."""
    is_far_easier = candidate.place.grade > level + _EASIER_BY or nearest_grade(level) == 1
    is_an_exercise = BookName.parse(candidate.place.book).is_grammar  # those books set easy stories to be parsed
    return level < PRIMARY and is_far_easier and (is_an_exercise or candidate.advanced < _ADVANCED_SHARE)


def _range(grade: int, rivals: list[Candidate], level: float, is_sure: bool) -> tuple[int, int]:
    """A doubtful topic may belong to a course that we lack, so the range takes a step toward the language."""
    neighbours = [each.place.grade for each in rivals if abs(each.place.grade - grade) == 1]
    step = 0 if is_sure else max(-1, min(1, nearest_grade(level) - grade))
    other = neighbours[0] if neighbours else grade + step
    return min(grade, other), max(grade, other)
