"""What a short message asks, in Uzbek of either script, Russian or English.

The patterns match the output of `plain`: Latin letters with no apostrophes, so подойдёт is podoydyot.
"""

import re
from dataclasses import dataclass

from core.text.grades import MENTION, grade_named, grades_in, plain


def _any_of(alternatives: str) -> re.Pattern[str]:
    """People type k for q, and x for h."""
    return re.compile("|".join(alternatives.split()).replace("q", "[qk]").replace("H", "[hx]").replace("_", " "))


_SUITS = _any_of(r"""
    mos\w* b[ou]l(?:a|ar|adi|maydi)mi\w* t[ou](?:g|q)ri(?:mi)? yara(?:ydi|y|r)mi loyiq\w* munosib\w* muvofiq\w*
    (?:qiyin|oson|ogir|yengil|murakkab)(?:lik|mi|masmi|roq)? qiynal\w+ tushun\w+ tushadimi oqiy
    oqi(?:sa|tsa|ta)\w* ot(?:sa|il)\w* ber(?:sa|ay)\w* mumkinmi tekshir\w* yaxshimi tavsiya\w*
    po(?:do)?yd\w+ podxod\w+ godit\w+ mojno sloj\w+ trudn\w+ po[yi]mut osil\w+ prover\w*
    ok okay suit\w* fits? appropriate good right hard easy difficult read understand check
""")
_THE_TEXT = _any_of(r"""
    bu buni shu shuni ushbu mana mazkur yuqoridagi quyidagi matn\w* parcha\w* fayl\w*
    et(?:o|ot|a|u) tekst\w* this it text
""")
_A_TEXT_TO_COME = _any_of(r"quyidagi hozir_yubor\w+ sleduyush\w+ following")
_FILLER = _any_of(r"""
    a?ssalom\w* al[ae]y?kum salom iltimos ayting\w* ustoz Hurmatli bot raHmat oldindan u unda ularga men mening bizning
    (?:kitob|asar|Hikoya|ertak|ertagi|sher|roman|qissa|doston|oquvchi|bolalar|qizim|oglim|sinf|daraja|oqituvchi)\w*
    darsda uchun uchunchi mi chi ga ni Ham kel\w* ol(?:a|ar|adi|adilar|isha)\w*mi qil\w* emasmi ber\w* ko?r\w*ng
    yoki yoq(?:mi)? bol\w*di moljallan\w* nima nega kerak sizningcha juda qanday qalay endi qaysi biri
    zdravstvuyte privet skajite pojaluysta a li dlya v na knig\w+ rasskaz\w* skazk\w+ uchenik\w* mo(?:i\w*|ye\w+|y)
    dat chitat ne slishkom on ona chto pochemu
    hello hi please is that the for my our books? story can will would does be too to students pupils kids
    about how what
""")
_WHICH_GRADE = re.compile(
    r"\b(?:necha\w*|[qk]aysi|kak(?:ogo|oy|om|omu)|which|what) (?:sinf|klass|grade|yosh|vozrast|age)\w*"
)
_WHAT_TO_READ = _any_of(r"""
    \b(?:nima\w*|qanday|qanaqa|qaysi)_(?:kitob|asar|ertak|Hikoya|oqi|ber|tavsiya)\w* \btopib_ber\w*
    \b(?:kitob|asar|ertak)(?:lar)?_tavsiya_(?:qil|et)\w* \b(?:posovet|porekomend|pochit|recommend|suggest)\w*
    \bwhat_(?:books|to_read|should)\b
""")
_THANKS = _any_of(r"raHmat\w* tashakkur spasibo thanks?")
_JOINING = ("va", "bilan", "i", "and")
_BREAK = "#"

CHECK = re.compile(r"/check(?:@\w+)?[ ]*(\d{1,2})(?:-?(?:sinf|синф)\w*)?(?![^\s])", re.IGNORECASE)


@dataclass(frozen=True)
class Question:
    grade: int | None
    which_grade: bool
    wants_books: bool
    asks_if_it_suits: bool
    points_to_a_text: bool  # "this text", not a title
    text_is_to_come: bool
    thanks: bool
    phrases: list[list[str]]  # runs of the other words; one may be a title
    names_something: bool

    @property
    def other_words(self) -> int:
        return sum(map(len, self.phrases))


def read_question(text: str) -> Question:
    check = CHECK.search(text)
    words = plain(CHECK.sub(" ", text))
    grades = [int(check[1])] if check else grades_in(words)
    rest = _WHAT_TO_READ.sub(_BREAK, _WHICH_GRADE.sub(_BREAK, MENTION.sub(_BREAK, words))).split()
    known = [_BREAK if _is_known(word) else word for word in rest if word not in _JOINING]
    phrases = [phrase.split() for phrase in " ".join(known).split(_BREAK) if phrase.strip()]
    if not grades and len(phrases) == 1 and (alone := grade_named(" ".join(phrases[0]))):  # "8-chi?"
        grades, phrases = [alone], []
    which_grade, points = bool(_WHICH_GRADE.search(words)), any(map(_THE_TEXT.fullmatch, rest))
    # A title comes before the grade, or stands out by its quotation marks or its capital.
    leading = [word for word in " ".join(rest).partition(_BREAK)[0].split() if word.isalpha() and not _is_known(word)]
    stands_out = which_grade or re.search(r"[«“\"]|[a-zа-яўқғҳ] [A-ZА-ЯЎҚҒҲ][a-zа-я]", text)
    return Question(
        grade=grades[0] if grades else None,
        which_grade=which_grade,
        wants_books=bool(_WHAT_TO_READ.search(words)) and not points and not which_grade,
        asks_if_it_suits=bool(check) or any(map(_SUITS.fullmatch, rest)),
        points_to_a_text=points,
        text_is_to_come=bool(_A_TEXT_TO_COME.search(words)),
        thanks=any(map(_THANKS.fullmatch, rest)),
        phrases=phrases,
        names_something=bool(phrases and not points and (leading or stands_out)),
    )


def _is_known(word: str) -> bool:
    return any(kind.fullmatch(word) for kind in (_SUITS, _THE_TEXT, _FILLER))
