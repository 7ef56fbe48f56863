"""Finding a work on the shelf by its title, in either script and with typos."""

from functools import cache

from rapidfuzz import fuzz

from bot.asking.questions import read_question
from core.corpus.shelf import Work, shelf
from core.text import words
from core.text.spelling import skeleton

_LEAST_LIKENESS = 84


def find_work(question: str) -> Work | None:
    """The whole of what is asked must be the title, with or without its author: Muqaddas zamin is not Muqaddas."""
    asked = _essence(question)
    if not asked:
        return None
    scored = [(_likeness(asked, title, author), work) for work, title, author in _titles()]
    likeness, work = max(scored, key=lambda pair: pair[0])
    return work if likeness >= _LEAST_LIKENESS else None


def _likeness(asked: list[str], title: list[str], author: list[str]) -> float:
    if [word for word in asked if word.isdigit()] != [word for word in title if word.isdigit()]:
        return 0  # another volume
    without_author = [
        word for word in asked if not any(fuzz.ratio(word.removesuffix("nink"), name) > 80 for name in author)
    ]
    wanted = "".join(title)
    # A short title is one typo away from many other words.
    return max(
        fuzz.ratio("".join(rest).removesuffix("ni"), wanted) - 10 * (len(wanted) < 6)
        for rest in (asked, without_author)
    )


@cache
def _titles() -> list[tuple[Work, list[str], list[str]]]:
    return [
        (work, _essence(title), _essence(work.author))
        for work in shelf().values()
        for title in [work.title, *filter(None, (work.also_called or "").split(";"))]
    ]


def _essence(text: str) -> list[str]:
    return [word.decode() for word in skeleton(words.from_strings(read_question(text).other_words)).tolist()]
