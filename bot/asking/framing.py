"""Taking a question off the text that it comes with. A grade inside a story is no question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from bot.asking.questions import CHECK, read_question
from core.text.grades import plain

_REACH = 700  # characters from either end
_MOST_SENTENCES = 6
_LONGEST_SENTENCE = 25  # words

# A question typed without its mark ends at its -mi.
_BOUNDARY = re.compile(
    r"[?!.:…]+[»”\"]?\s+(?![-–—]\s*[a-zа-яўқғҳ])|\n\s*|(?:sinf|синф)\w*(?: \S+){0,3}? \S+(?:mi|ми) +(?!yo|ё)"
)
# A line of dialogue, a quoted question, or one that is reported: "Mosmi? — deb so‘radi u".
_SPEECH = re.compile(r"^\s*(?:[-–—]|[«“\"][^»”\"]*\?)|\?[»”\"]?[ ,]*[-–—]? *(?:deb|dedi|деб|деди)\b")
_COURTESY = re.compile(r"salom|ra[hx]mat|[hx]urmat|iltimos|zdravstv|spasibo|pojaluysta|\b(?:hello|hi|thank|please)")
_SHOP_TALK = re.compile(r"\b(?:dars|maktab|o[qk]ituvchi|o[qk]uvchi|sinf|uchitel|klass|urok|teach|grade)")


@dataclass(frozen=True)
class Framed:
    question: str  # with the greetings and thanks around it; empty if there is none
    text: str


def unframe(message: str) -> Framed:
    message = message.strip()
    head = _sentences(message, 0, _REACH)[:_MOST_SENTENCES]
    length = _frame_length(head)
    if length:
        return Framed(message[:length].strip(), message[length:])
    tail = _sentences(message, max(len(message) - _REACH, 0), len(message))[::-1][:_MOST_SENTENCES]
    start = len(message) - _frame_length(tail)
    return Framed(message[start:], message[:start].rstrip())


def _sentences(message: str, start: int, end: int) -> list[str]:
    edges = {0, len(message), *(match.end() for match in _BOUNDARY.finditer(message, start, end))}
    edges |= {edge for match in CHECK.finditer(message, start, end) for edge in match.span()}
    return [message[left:right] for left, right in pairwise(sorted(edges)) if start <= left and right <= end]


def _frame_length(sentences: Sequence[str]) -> int:
    """How many characters from the message's edge inwards are said to us."""
    talk = list(takewhile(_is_talk, sentences))
    asking = [place for place, sentence in enumerate(talk) if _asks(sentence)]
    if not asking:
        return 0
    # Further in, only what a greeting or thanks encloses belongs to it, and the grade if that is still missing.
    courteous = [place for place, sentence in enumerate(talk) if _COURTESY.search(plain(sentence))]
    for count in range(max(asking + courteous) + 1, len(talk) + 1):
        if _has_a_grade(talk[:count]):
            return sum(map(len, talk[:count]))
    return 0


def _has_a_grade(sentences: Sequence[str]) -> bool:
    return any(question.grade or question.which_grade for question in map(read_question, sentences))


def _is_talk(sentence: str) -> bool:
    if len(sentence.split()) > _LONGEST_SENTENCE or _SPEECH.search(sentence):
        return False
    words = plain(sentence)
    return not words or bool(_COURTESY.search(words) or _SHOP_TALK.search(words)) or _asks(sentence)


def _asks(sentence: str) -> bool:
    question, words = read_question(sentence), plain(sentence)
    is_a_question = "?" in sentence or bool(re.search(r"mi\b", words))
    about_a_grade = question.which_grade or (question.grade and bool(re.search(r"sinf|klass|grade|check", words)))
    if about_a_grade and not question.other_words:
        # "6-A sinf" on a line of its own asks, where "Birinchi sinf" is a title.
        is_a_label = re.search(r"\d|\b[ivx]+\b|sinfga|uchun", words) and not sentence.rstrip().endswith((".", "!", "…"))
        return bool(is_a_question or question.asks_if_it_suits or is_a_label)
    if not is_a_question:
        return False
    if question.which_grade or question.wants_books:
        return (bool(about_a_grade) and "sinfda" not in words) or question.asks_if_it_suits
    # "Ertaga 6-sinfda dars bo‘ladimi?" has a grade and a "will it do", yet asks nothing about a text.
    names_a_text = question.points_to_a_text or re.search(r"\bmos|\b(?:asar|kitob|ertak|ertagi|[hx]ikoya)", words)
    return question.asks_if_it_suits and bool(names_a_text or (about_a_grade and "sinfda" not in words))
