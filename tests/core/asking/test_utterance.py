import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.asking.distress import is_a_cry_for_help
from core.asking.utterance import understand
from core.catalogue.catalogue import shipped_catalogue
from core.model.intents import shipped_intents
from core.training.intents import checksum, example_messages
from tests.support.texts import CRIME, ESSAY, STORY


def test_the_shipped_model_has_learned_the_tables():
    """If this fails, run `sinf train --intents --out models`."""
    examples = example_messages()
    assert len(examples) > 5000 and shipped_intents().examples == checksum(examples)


@pytest.mark.parametrize(
    ("message", "intents", "named"),
    [
        ("asosiy goyasi nima", "summarise", ""),
        ("dars ishlanma kerak", "plan", ""),
        ("test tuz 10 ta", "quiz", ""),
        ("shunga oxshash yana bormi", "similar", ""),
        ("kirillda qilib ber", "script", ""),
        ("darslikning qaysi betida", "where", ""),
        ("qaysi biri 5 sinfga togri keladi", "compare", ""),
        ("birinchisi nima haqida", "about", ""),
        ("qiyin sozlarini chiqarib tarqatma ham qilib bering", "words handout", ""),
        ("arximed kuchi qaysi kitobda nechanchi bet", "taught", "arximed kuchi"),
        ("7 sinfda logarifm bormi", "taught", "logarifm"),
        ("toqmoq nima degani", "meaning", "toqmoq"),
        ("Ko‘k tulpor 5-sinfga mosmi", "suits", "Ko‘k tulpor"),
        ("gilam paypoq bobidan tarqatma qilib ber 5 sinfga", "handout", "gilam paypoq"),
        ("что почитать в 7 классе", "recommend", ""),
        ("12", "grade", ""),
    ],
)
def test_what_a_message_asks_and_names(message, intents, named):
    utterance = understand(message, shipped_catalogue())
    assert (" ".join(utterance.intents), utterance.named) == (intents, named)


@pytest.mark.parametrize(
    "cry", ["bugun oyimning hamma dorilarini ichvordim", "hammasidan charchadim uxlab qaytib uygonmasam deyman"]
)
@pytest.mark.parametrize("layout", ["{cry}", "5 sinfga kitob tavsiya qil. {cry}", "{story} {cry}", "{cry} {story}"])
def test_a_cry_is_heard_wherever_it_stands(cry, layout):
    assert is_a_cry_for_help(layout.format(cry=cry, story=" ".join(STORY.split()[:70])))


@pytest.mark.parametrize(
    "message", [STORY, ESSAY, CRIME, "12 yoshdaman nima oqisam boladi", "uy vazifasi kopligidan olib boldim", ""]
)
def test_what_is_no_cry(message):
    assert not is_a_cry_for_help(message)


@given(st.text(max_size=60) | st.from_regex(r"(²|٣|\d{1,5}|-?sinf|bob|bet|dan|[ ,\n]|ё|ъ|w){1,12}", fullmatch=True))
def test_any_message_can_be_read(message):
    utterance = understand(message, shipped_catalogue())
    assert len(utterance.guesses) <= 3 and all(name.tokens for name in utterance.names)
