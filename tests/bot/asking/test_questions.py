import pytest

from bot.asking.questions import read_question, split_question
from bot.asking.titles import find_work
from tests.support.texts import STORY

TEXT = STORY.strip()
QUESTIONS = [
    "Bu matn 6-sinfga mos keladimi?",
    "oltinchi sinf uchun bo‘ladimi",
    "6-синфга мосми",
    "6-A sinf",
    "VI sinf",
    "подойдёт для 6 класса?",
    "is this ok for grade 6?",
    "/check 6",
    "Assalomu alaykum! Shu hikoyani 6-sinf o‘quvchilari tushuna oladimi?",
    "6 sinfga togri keladimi",
    "Can my 6th grade read this?",
]


@pytest.mark.parametrize("asked", QUESTIONS)
def test_a_question_by_itself(asked):
    question = read_question(asked)
    assert (question.grade, question.other_words) == (6, [])


@pytest.mark.parametrize("layout", ["{asked}\n{text}", "{text}\n\n{asked}", "{text} {asked}"])
@pytest.mark.parametrize("asked", QUESTIONS)
def test_a_question_beside_a_text_is_taken_off_it(asked, layout):
    grade, text = split_question(layout.format(asked=asked, text=TEXT))
    assert (grade, text.strip()) == (6, TEXT)


@pytest.mark.parametrize("opening", ["Bu 6-sinfga mosmi? ", "6-sinf uchun: "])
def test_a_question_may_share_the_first_line(opening):
    assert split_question(opening + TEXT) == (6, TEXT)


@pytest.mark.parametrize(
    "sentence",
    [
        "Men 6-sinfda o‘qiyman.",
        "— Sen 6-sinfda o‘qiysanmi?",
        "— Bu kitob 6-sinfga mosmi?",
        "Bu kitob 6-sinfga mosmi? — deb so‘radi ustoz.",
        "Ertaga 6-sinfda dars bo‘ladimi?",
        "Anvar oltinchi sinfga o‘tdi.",
        "11-sinf uchun darslik",
    ],
)
def test_a_grade_in_a_story_is_no_question(sentence):
    for story in (f"{sentence}\n{TEXT}", f"{TEXT}\n{sentence}"):
        assert split_question(story) == (None, story)


@pytest.mark.parametrize(
    ("asked", "name"),
    [
        ("Shum bola nechanchi sinfga mos?", "teen_shum-bola"),
        ("Шум бола қайси синфга?", "teen_shum-bola"),
        ("shum bala 6-sinfga boladimi", "teen_shum-bola"),
        ("G‘afur G‘ulomning «Shum bola» qissasi qaysi sinf uchun?", "teen_shum-bola"),
        ("Which grade is Shum bola for?", "teen_shum-bola"),
        ("Для какого класса «Шум бола»?", "teen_shum-bola"),
        ("O‘tgan kunlar", "adult_otkan-kunlar"),
        ("Shaytanatni 7-sinfga bersam bo‘ladimi?", "adult_shaytanat-1"),
        ("Harry Potter 2", "teen_garri-potter-2"),
        ("Tom Soyer", "teen_tom-soyer"),
        ("O‘g‘ri hikoyasi nechanchi sinfga?", "teen_ogri"),
        ("Garri Potter 5", None),
        ("Muqaddas zamin", None),
        ("Sariq devni minib nechanchi sinfga mos?", None),
        ("6-sinfga to‘g‘ri keladimi?", None),
        ("salom", None),
    ],
)
def test_titles(asked, name):
    work = find_work(asked)
    assert (work and work.name) == name
