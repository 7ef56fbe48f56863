import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import resources
from core.asking.framing import unframe
from core.asking.utterance import understand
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
    return understand(framed.request).slots.grade, framed.text


@pytest.mark.parametrize("asked", QUESTIONS + FOLLOW_UPS)
def test_a_question_by_itself(asked):
    utterance = understand(asked)
    assert (utterance.slots.grade, utterance.names, utterance.is_about_a_text) == (6, (), True)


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
    before, _text, after = message.partition(framed.text) if framed.text else (message, "", "")
    assert framed.text in message and sorted((before + after).split()) == sorted(framed.request.split())
    assert all(
        token.written in message for name in understand(message, shipped_catalogue()).names for token in name.tokens
    )


@pytest.mark.parametrize("heading", ["Tarqatma.", "Nazorat diktanti\n", "Dars ishlanmasi.", "Insho\n"])
def test_a_heading_asks_for_nothing(heading):
    assert unframe(f"{heading} {TEXT}").request == ""


def test_the_readers_works_are_left_whole(shared):
    rows = [row for row in resources.table("catalogue/readers.tsv") if row["first_line"]][::3]
    books = {
        book: (shared / f"textbooks/{book}.txt").read_bytes().decode().split("\n")
        for book in {row["book"] for row in rows}
    }
    works = ["\n".join(books[row["book"]][int(row["first_line"]) - 1 : int(row["last_line"])]) for row in rows]
    assert sum(bool(unframe(work).request) for work in works) <= 0.01 * len(works)
