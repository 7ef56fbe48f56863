"""Questions about a grade, in Uzbek of either script, Russian and English.

The patterns match the output of `plain`: Latin letters with no apostrophes, so подойдёт is podoydyot.
"""

import re
from dataclasses import dataclass

from core.text.grades import MENTION, grades_in, plain

_SUITS = re.compile(
    r"mos\w*|bol(?:a|ar|adi|maydi)mi\w*|bul(?:adi)?mi|[tk][ou][gq]ri|togrimi|yara(?:ydi|y|r)mi|loyi[qk]\w*|munosib\w*|muvofi[qk]\w*"
    r"|(?:[qk]iyin|oson|ogir|yengil)(?:lik|mi|masmi)?|tushun\w+|o[qk]i(?:y|sa|tsa|ta)\w*|bersa\w*|mumkinmi|tekshir\w*"
    r"|podoy\w+|podxod\w+|godit\w+|mojno|sloj\w+|trudn\w+|po[yi]mut|osil\w+|prover\w*"
    r"|ok|okay|suit\w*|fits?|appropriate|good|right|hard|easy|difficult|read|understand|check"
)
_WHICH_GRADE = re.compile(
    r"\b(?:necha\w*|[qk]aysi|kak(?:ogo|oy|om|omu)|which|what) (?:sinf|klass|grade|yosh|vozrast|age)\w*"
)
_WHAT_TO_READ = re.compile(
    r"\btavsiya\w*|\b(?:nima\w*|[qk]anday|[qk]ana[qk]a|[qk]aysi) (?:kitob|asar|o[qk]i|ber)\w*"
    r"|\b(?:posovet|porekomend|pochit|recommend|suggest)\w*|\bwhat (?:books|to read|should)\b"
)
_FILLER = re.compile(
    r"(?:a?ssalom\w*|al[ae]y?kum|salom|iltimos|ayting\w*|ustoz|ra[hx]mat|bu|shu|ushbu|mana|u|unda|[qk]uyidagi|yu[qk]oridagi"
    r"|(?:matn|kitob|asar|[hx]ikoya|ertak|ertag|sher|parcha|fayl|roman|[qk]issa|doston|o[qk]uvchi|bolalar|sinf|daraja)\w*"
    r"|uchun|uchunchi|mi|chi|ga|ni|ham|mening|bizning|kel\w*|ol(?:a|ar|adi|adilar|isha)\w*mi|[qk]il\w*|emasmi|ber\w*|ko?r\w*ng"
    r"|yoki|yo[qk]mi|bol\w*di|moljallan\w*|nima|kerak|sizningcha|juda|[qk]anday|[qk]alay|endi"
    r"|zdravstvuyte|privet|skajite|pojaluysta|a|li|dlya|v|na|et\w+|tekst\w*|knig\w+|rasskaz\w*|skazk\w+|uchenik\w*|mo\w{1,3}"
    r"|dat|chitat|ne|slishkom|on|ona|chto"
    r"|hello|hi|please|is|it|this|that|the|for|my|our|text|books?|story|can|will|would|does|be|too|to|students|pupils|kids|about|how)"
)
_CHECK = re.compile(r"/check(?:@\w+)?[ ]*(\d{1,2})(?:-?(?:sinf|синф)\w*)?(?![^\s])", re.IGNORECASE)
_BOUNDARY = re.compile(r"[?!.:…»”]+\s+|\s*\n\s*")
# A line of dialogue, a quoted question, or one that is reported: "Mosmi? — deb so‘radi u".
_SPEECH = re.compile(r"^\s*(?:[-–—]|[«“\"][^»”\"]*\?)|\?[»”\"]?[ ,]*[-–—]? *(?:deb|dedi|деб|деди)\b")
_LONGEST_QUESTION = 200


@dataclass(frozen=True)
class Question:
    grade: int | None
    which_grade: bool
    wants_books: bool
    asks_if_it_suits: bool
    other_words: list[str]  # a title, or the sign that this is no question at all


def read_question(text: str) -> Question:
    check = _CHECK.search(text)
    words = plain(_CHECK.sub(" ", text))
    grades = [int(check[1])] if check else grades_in(words)
    rest = _WHAT_TO_READ.sub(" ", _WHICH_GRADE.sub(" ", MENTION.sub(" ", words))).split()
    return Question(
        grade=grades[0] if grades else None,
        which_grade=bool(_WHICH_GRADE.search(words)),
        wants_books=bool(_WHAT_TO_READ.search(words)),
        asks_if_it_suits=bool(check) or any(map(_SUITS.fullmatch, rest)),
        other_words=[word for word in rest if not _SUITS.fullmatch(word) and not _FILLER.fullmatch(word)],
    )


def split_question(message: str) -> tuple[int | None, str]:
    """The grade that is asked about before or after a text, and the text without the question."""
    message = message.strip()
    tail_start = max(len(message) - _LONGEST_QUESTION, 0)
    heads = [match.end() for match in _BOUNDARY.finditer(message, 0, _LONGEST_QUESTION)]
    tails = [match.end() for match in _BOUNDARY.finditer(message, tail_start)]
    tails += [match.start() for match in _CHECK.finditer(message, tail_start)]
    candidates = [(message[:end], message[end:]) for end in heads if not _SPEECH.search(message[: end + 8])]
    candidates += [(message[start:], message[:start]) for start in tails]
    found = []
    for asked, text in candidates:
        question = read_question(asked)
        if _is_to_us(asked, question):
            found.append((len(question.other_words), len(text), question.grade, text))
    return min(found, key=lambda candidate: candidate[:2])[2:] if found else (None, message)


def _is_to_us(asked: str, question: Question) -> bool:
    """A story may mention a grade too, but in speech, or among words that have nothing to do with grading."""
    if not (question.grade or question.which_grade) or _SPEECH.search(asked):
        return False
    is_a_question = "?" in asked or bool(re.search(r"mi\b", plain(asked)))
    if not question.other_words:
        return is_a_question or question.asks_if_it_suits or not asked.rstrip().endswith((".", "!", "…"))
    in_a_classroom = re.search(r"\bsinfda\b|\bv \w+ klasse\b", plain(asked))
    return is_a_question and question.asks_if_it_suits and len(question.other_words) <= 3 and not in_a_classroom
