"""Finding a work on the shelf by its title, in either script and with typos."""

from functools import cache

from rapidfuzz import fuzz

from bot.asking.questions import Question, read_question
from core.corpus.shelf import Work, shelf
from core.text import words
from core.text.spelling import skeleton

_LEAST_LIKENESS = 84
_SHORT_TITLE = 6  # letters; one typo turns it into many other words


def find_work(question: Question) -> Work | None:
    scored = [
        (_likeness(phrase, title, author), work)
        for phrase in map(_skeletons, question.phrases)
        for work, title, author in _titles()
    ]
    likeness, work = max(scored, key=lambda pair: pair[0], default=(0, None))
    return work if likeness >= _LEAST_LIKENESS else None


def _likeness(phrase: list[str], title: list[str], author: list[str]) -> float:
    """The phrase must end where the title does: Muqaddas zamin is not Muqaddas, nor Garri Potter 5 the first book."""
    if [word for word in phrase[-1:] if word.isdigit()] != [word for word in title[-1:] if word.isdigit()]:
        return 0
    readings = [
        phrase,
        [word for word in phrase if all(fuzz.ratio(word.removesuffix("nink"), name) < 80 for name in author)],
    ]
    if len(title) > 1:
        readings.append(phrase[-len(title) :])
    wanted = "".join(title)
    best = max(fuzz.ratio("".join(reading).removesuffix("ni"), wanted) for reading in readings)
    return best - 10 * (len(wanted) < _SHORT_TITLE)


@cache
def _titles() -> list[tuple[Work, list[str], list[str]]]:
    def essence(name: str) -> list[str]:
        return _skeletons([word for phrase in read_question(name).phrases for word in phrase])

    return [
        (work, essence(title), essence(work.author))
        for work in shelf().values()
        for title in [work.title, *filter(None, (work.also_called or "").split(";"))]
    ]


def _skeletons(phrase: list[str]) -> list[str]:
    return [word.decode() for word in skeleton(words.from_strings(phrase)).tolist()]
