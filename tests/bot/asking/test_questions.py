import pytest

from bot.asking.framing import unframe
from bot.asking.questions import read_question
from bot.asking.titles import find_work
from core.corpus.shelf import shelf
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
    "Bu matn 6-sinf uchun murakkab emasmi?",
    "Buni 6-sinfga tavsiya qilasizmi?",
    "Bu matnni 6-sinfda o‘tsa bo‘ladimi?",
    "6-sinfda o‘qiydigan qizimga mos keladimi?",
    "Assalomu alaykum, men 6-sinfda dars beraman. Shu matn ularga mos keladimi?",
    "Salom! Men maktabda adabiyotdan dars beraman. Ushbu ertak 6-sinfga mos keladimi? Oldindan rahmat.",
    "Shu matn 6-sinfga mosmi?\nHurmat bilan, adabiyot o‘qituvchisi",
    "для 6 класса пойдет?",
]
FOLLOW_UPS = [
    "6",
    "6-chi?",
    "olti",
    "oltinchilarga togri keladimi",
    "6-snfga mosmi",
    "а для шестого?",
    "5-6 sinflarga mosmi",
    "what about 6th graders?",
]


def split_question(message):
    framed = unframe(message)
    return read_question(framed.question).grade, framed.text.strip()


@pytest.mark.parametrize("asked", QUESTIONS + FOLLOW_UPS)
def test_a_question_by_itself(asked):
    question = read_question(asked)
    assert (question.grade, question.names_something, question.wants_books) == (6, False, False)


@pytest.mark.parametrize("layout", ["{asked}\n{text}", "{text}\n\n{asked}", "{text} {asked}"])
@pytest.mark.parametrize("asked", QUESTIONS)
def test_a_question_beside_a_text_is_taken_off_it(asked, layout):
    grade, text = split_question(layout.format(asked=asked, text=TEXT))
    assert (grade, text.strip()) == (6, TEXT)


@pytest.mark.parametrize("opening", ["Bu 6-sinfga mosmi? ", "6-sinf uchun: ", "6 sinfga boladimi "])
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
        "Birinchi sinf",
        "Mening birinchi sinfim",
        "Qaysi sinfda o‘qiysan?",
        "1",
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
        ("Shum bola nechanchi sinfda otiladi", "teen_shum-bola"),
        ("Ertaga ochiq dars. Shunga Shum bolani 6-sinfda o‘qitsam bo‘ladimi? Kecha so‘rashdi", "teen_shum-bola"),
        ("zumrad bilan qimmat", "child_zumrad-va-qimmat"),
        ("Garri Potter va Azkaban mahbusi", None),
        ("Garri Potter 5", None),
        ("Muqaddas zamin", None),
        ("Sariq devni minib nechanchi sinfga mos?", None),
        ("6-sinfga to‘g‘ri keladimi?", None),
        ("salom", None),
    ],
)
def test_titles(asked, name):
    work = find_work(read_question(asked))
    assert (work and work.name) == name


def test_every_title_finds_its_own_work():
    for work in shelf().values():
        for title in (work.title, work.title_cyrillic):
            assert find_work(read_question(f"{title} qaysi sinfga mos?")) == work, title


@pytest.mark.parametrize(
    "asked", ["Sariq devni minib 5-sinfga mosmi", "5-sinfga Sariq dev bo‘ladimi", "qaysi sinfga alpomish"]
)
def test_an_unknown_title_is_noticed(asked):
    assert read_question(asked).names_something


@pytest.mark.parametrize(
    "asked",
    ["7-sinf uchun qaysi kitoblarni tavsiya qilasiz?", "7-sinfga ertak topib bering", "что почитать в 7 классе"],
)
def test_asking_what_to_read(asked):
    assert read_question(asked).wants_books and read_question(asked).grade == 7
