import pytest

from core.text.pipeline import parse
from core.text.terms import formula_shapes, formula_words, stems_of, terms_of_word
from tests.support.texts import ESSAY, STORY


@pytest.mark.parametrize(
    "forms", ["kasr kasrlar kasrlarning kasrga", "tenglama tenglamalarni тенгламаси", "gap gapda gaplar"]
)
def test_a_words_forms_share_a_stem(forms):
    assert len({stems_of(form)[0] for form in forms.split()}) == 1


def test_a_typed_question_and_a_digested_book_have_the_same_stems():
    text = parse((STORY + ESSAY).replace("-", " "))
    assert [
        term for word in text.vocabulary[text.ids].skeleton_strings() if len(word) > 1 for term in terms_of_word(word)
    ] == stems_of(STORY + ESSAY)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("H₂SO₄", "sulfat kislota"),
        ("H_{2}SO_{4}", "sulfat kislota"),
        ("2NaCl", "natriy xlor xlorid"),
        (r"\sqrt{x}", "ildiz"),
        ("ABC uchburchak", ""),
    ],
)
def test_what_a_formula_stands_for(formula, words):
    assert formula_words(formula) == words


@pytest.mark.parametrize(
    ("first", "second"), [("3x² − 5 = 0", "7y^{2}+12=0"), (r"\frac{1}{2} ≤ √x", r"3/4 > \sqrt{y}")]
)
def test_formulas_of_one_kind_have_one_shape(first, second):
    assert formula_shapes(first) == formula_shapes(second) != []
