import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.questions import split_questions, stem_of_question, topic_of_plan
from tests.support.texts import ESSAY, STORY

QUESTIONS = [
    ("Amyoba qanday harakatlanadi?", ["soxta oyoqlar", "kipriklar", "xivchin", "qanot"]),
    ("20 Om li spiraldan 3 A tok o‘tsa, kuchlanish qancha?", ["1.5", "60", "6,5", "2."]),
    (
        "Voqealarni tartiblang.1. Parvon jangi; 2. Anqara jangi; 3. Loy jangi.",
        ["1, 3, 2", "2, 1, 3", "3, 2, 1", "1, 2, 3"],
    ),
    (
        "Juftlang.\n1) ribosoma\n2) lizosoma\na) hazm\nb) sintez\nc) nafas",
        ["1-b, 2-a", "1-a, 2-b", "1-c, 2-a", "1-b, 2-c"],
    ),
    ("«Anor» kimning asari?", ["A.Qahhor", "A.Qodiriy", "B.Boyqobilov", "Oybek"]),
    (r"\frac{x^2-4}{x-2} ni soddalashtiring.", ["x+2", "x-2", "(x+2)", "2"]),
]


def written(question, between=" ", letters="ABCD"):
    asked, options = question
    return between.join([asked, *(f"{letter}) {option}" for letter, option in zip(letters, options, strict=True))])


@given(
    st.lists(st.sampled_from(QUESTIONS), min_size=2, max_size=12),
    st.sampled_from(["{}. ", "{}) ", "{}.", "{}-savol. ", "№{}. "]),
    st.sampled_from([" ", "\n"]),
    st.sampled_from(["ABCD", "АБВГ"]),
    st.sampled_from(["", "Nazorat ishi. 7-sinf\n"]),
)
def test_a_test_is_split_in_any_layout(questions, number, between, letters, heading):
    source = heading + "\n".join(
        number.format(n) + written(each, between, letters) for n, each in enumerate(questions, 1)
    )
    found = split_questions(source)
    assert [each.number for each in found] == list(range(1, len(questions) + 1))
    assert [stem_of_question(each.text).strip() for each in found] == [asked for asked, _ in questions]


@pytest.mark.parametrize("question", QUESTIONS)
def test_one_question_is_one_whatever_it_lists(question):
    assert [each.text for each in split_questions(written(question))] == [written(question)]


def test_questions_without_numbers_end_with_their_options():
    assert [each.text for each in split_questions("\n".join(map(written, QUESTIONS)))] == list(map(written, QUESTIONS))


def test_printed_numbers_are_kept_across_a_gap_and_a_second_variant():
    numbers = [14, 15, 17, 1, 2]
    found = split_questions("\n".join(f"{number}. {written(QUESTIONS[0])}" for number in numbers))
    assert [each.number for each in found] == numbers


def test_an_answer_key_is_no_question():
    source = "\n".join(f"{number}. {written(each)}" for number, each in enumerate(QUESTIONS, 1))
    found = split_questions(f"{source}\nJavoblar:\n1. A\n2. B\n3. A\n4. A")
    assert len(found) == len(QUESTIONS) and "Javoblar" not in found[-1].text


def test_options_marked_by_signs():
    block = "Daraxt qachon ekiladi?\n+ bahorda\n- yozda\n- qishda\n\n"
    assert [stem_of_question(each.text).strip() for each in split_questions(3 * block)] == 3 * [
        "Daraxt qachon ekiladi?"
    ]


def test_open_questions_make_a_test():
    assert len(split_questions("1. Fotosintez nima?\n2. Mitozni tushuntiring.\n3. Gen qayerda joylashgan?")) == 3


@pytest.mark.parametrize(
    "source",
    [STORY, ESSAY, "1. Shum bola\n2. Oq kema\n3. Ufq", f"{STORY}\n1. Kim keldi?\n2. Nega keldi?\n3. Nima qildi?", ""],
)
def test_what_is_no_test(source):
    assert split_questions(source) == []


def test_a_lesson_plan_states_its_topic():
    plan = "Mavzu: Kovalent bog‘lanish. Darsning maqsadi: bilim berish. Jihozlar: darslik. Uyga vazifa: o‘qish."
    assert (topic_of_plan(plan), topic_of_plan(ESSAY)) == ("Kovalent bog‘lanish", None)
