"""Whether a text is about something that a textbook teaches, in language that could belong there."""

import math
from dataclasses import dataclass
from itertools import islice

from core.corpus.names import BookName
from core.digest import Digest
from core.model.level import PRIMARY, nearest_grade
from core.model.topics import Candidate, TextbookPlace, Topics

LONGEST_LESSON = 5000  # words; anything longer is a book, and a book's subject does not say whom it is for

_MOST_COURSES, _MOST_PLACES = 6, 3
_WEAKEST, _SURE = 0.072, 0.15  # strengths
_STORY_SHARE = 0.3
_ALSO_TAUGHT = 0.1  # of the first course's votes
_RIVAL = 0.5  # of them
_LANGUAGE_REACH = 3.5  # grades; a course further than this from the language loses its votes fast
_HARDER_BY, _EASIER_BY = 2, 2  # grades between the language and the topic
_HARDER_PER_STRENGTH = 3  # grades more: a close match is a lesson, however formally it is worded
_TERMS_PER_GRADE = 0.012  # advanced terms times strength, needed for each grade that the language lies below 5


@dataclass(frozen=True)
class Placement:
    places: tuple[TextbookPlace, ...] = ()  # the chosen one first
    range: tuple[int, int] | None = None  # None if the language is too hard for its grade
    is_sure: bool = False


def place(digest: Digest, level: float, topics: Topics) -> Placement:
    if len(digest) > LONGEST_LESSON:
        return Placement()
    found = list(islice(topics.candidates(digest), _MOST_COURSES))
    strength = _strength(found)
    if strength < _WEAKEST:
        return Placement()
    first = found[0]
    candidates = [each for each in found if each.share >= _ALSO_TAUGHT * first.share]
    lessons = [each for each in candidates if not BookName.parse(each.place.book).is_reader]
    is_a_story = sum(each.share for each in candidates if each not in lessons) >= _STORY_SHARE
    if is_a_story or first not in lessons:
        return Placement()
    # A primer's page on bees is not zoology. A plainly worded problem on logarithms still needs logarithms.
    needed = _TERMS_PER_GRADE * (PRIMARY + 1 - level)
    if _may_be_for_children(first, level, strength) and topics.advanced_share(digest) * strength < needed:
        return Placement()

    # The language chooses, but only among the courses that have the text's technical terms.
    choices = [each for each in lessons if each.advanced * min(each.coverage / first.coverage, 1) >= first.advanced / 2]
    chosen = max(choices, key=lambda each: each.share / math.exp(max(abs(each.place.grade - level), _LANGUAGE_REACH)))
    places = (chosen.place, *(each.place for each in lessons if each is not chosen))[:_MOST_PLACES]
    if level - chosen.place.grade >= _HARDER_BY + _HARDER_PER_STRENGTH * strength:
        return Placement(places)
    rivals = [each for each in lessons if each.share >= _RIVAL * first.share]
    is_sure = strength >= _SURE and not BookName.parse(chosen.place.book).is_outline
    return Placement(places, _range(chosen.place.grade, rivals, level, is_sure), is_sure)


def _strength(found: list[Candidate]) -> float:
    """Votes that the grades of one subject share between them are no sign of doubt."""
    subjects = [BookName.parse(each.place.book).subject for each in found]
    share = sum(each.share for each, subject in zip(found, subjects, strict=True) if subject == subjects[0])
    return found[0].cosine * math.sqrt(found[0].coverage * share) if found else 0


def _may_be_for_children(candidate: Candidate, level: float, strength: float) -> bool:
    grade = candidate.place.grade
    is_far_easier = grade > level + _EASIER_BY or nearest_grade(level) == 1
    return nearest_grade(level) <= PRIMARY and (is_far_easier or (grade > PRIMARY and strength < _SURE))


def _range(grade: int, rivals: list[Candidate], level: float, is_sure: bool) -> tuple[int, int]:
    """A doubtful topic may belong to a course that we lack, so the range takes a step toward the language."""
    neighbours = [each.place.grade for each in rivals if abs(each.place.grade - grade) == 1]
    step = 0 if is_sure else max(-1, min(1, nearest_grade(level) - grade))
    other = neighbours[0] if neighbours else grade + step
    return min(grade, other), max(grade, other)
