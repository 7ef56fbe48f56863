import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.asking.framing import unframe
from core.asking.questions import Intent, read_question
from core.asking.taught import where_taught
from core.catalogue.catalogue import shipped_catalogue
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
    assert (question.grade, question.names_something, question.is_about_a_text) == (6, False, True)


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


@pytest.mark.parametrize("asked", ["\n5 sinfga mosmi", " 5 sinfga mosmi", "\n\n5-sinfga moslab ber", " /check 5"])
@pytest.mark.parametrize(
    "ending",
    [
        "Shunda u buni his etdi.",
        "Ali rahmat dedi.",
        "Ular maktabga qaytishdi.",
        "Bu kitob bolalar uchun juda qiyin edi.",
        "O‘qituvchi unga rahmat aytdi.",
        "Nega shunday bo‘ldi?",
        "Bu hikoya sizga yoqdimi?",
    ],
)
def test_a_question_leaves_the_texts_last_sentence(ending, asked):
    assert split_question(f"{TEXT} {ending}{asked}") == (5, f"{TEXT} {ending}")


def test_a_question_leaves_a_last_line_without_a_stop():
    assert split_question(f"{TEXT}\nGullar ochildi bog‘da\n5 sinfga mosmi") == (5, f"{TEXT}\nGullar ochildi bog‘da")


@given(
    st.lists(st.sampled_from([*QUESTIONS, *TEXT.split()[:9], "\n", ".", "«", "—"]) | st.text(max_size=9), max_size=6)
)
def test_unframing_loses_nothing(parts):
    message = " ".join(parts)
    framed = unframe(message)
    either_order = framed.question + framed.text, framed.text + framed.question
    assert "".join(message.split()) in ["".join(whole.split()) for whole in either_order]
    assert read_question(message, shipped_catalogue()).other_word_count <= len(message)


@pytest.mark.parametrize(
    ("asked", "age", "grade"),
    [("qizim 9 yoshda", 9, 3), ("o‘n ikki yoshli bola", 12, 6), ("ребёнку 10 лет", 10, 4), ("a 5 year old", 5, 1)],
)
def test_an_age_gives_a_grade(asked, age, grade):
    assert (read_question(asked).age, read_question(asked).grade) == (age, grade)


@pytest.mark.parametrize(
    "asked", ["Ko‘k tulpor 5-sinfga mosmi", "5-sinfga Sariq tulpor bo‘ladimi", "qaysi sinfga zarbof"]
)
def test_an_unknown_title_is_noticed(asked):
    assert read_question(asked).names_something


@pytest.mark.parametrize(
    "asked",
    ["7-sinf uchun qaysi kitoblarni tavsiya qilasiz?", "7-sinfga ertak topib bering", "что почитать в 7 классе"],
)
def test_asking_what_to_read(asked):
    assert (read_question(asked).intent, read_question(asked).grade) == (Intent.RECOMMEND, 7)


def is_understood(message, intent):
    question = read_question(message, shipped_catalogue())
    if intent == "topic":
        return question.intent is Intent.TAUGHT or (question.intent is Intent.WHICH_GRADE and question.names_something)
    return (question.intent or (question.grade and Intent.SUITS)) == intent and not question.works


def test_messages_that_the_phrases_were_not_tuned_to():
    """The messages are model-written. Every third is held out: add no phrase for the sake of one of those."""
    with Path(__file__).with_name("messages.tsv").open(encoding="utf-8") as file:
        held_out = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1::3]
    understood = sum(is_understood(row["message"], row["intent"]) for row in held_out)
    assert len(held_out) >= 100 and understood / len(held_out) >= 0.85


def test_a_lesson_is_found_by_its_own_heading(model):
    titles = sorted({title for title in model.topics.titles if 1 < len(title.split()) < 4})[::4]
    questions = [read_question(f"{title} qaysi sinfda o‘tiladi?") for title in titles]
    found = [
        each.intent is Intent.TAUGHT and where_taught(" ".join(each.other_words), model.topics) for each in questions
    ]
    assert len(titles) > 200 and sum(map(bool, found)) > 0.98 * len(titles)
