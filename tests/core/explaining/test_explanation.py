import json

import pytest

from core.assessment import assess
from core.evaluation.rewriting import in_cyrillic
from core.explaining.explanation import Explanation
from tests.support.texts import ESSAY, STORY, shuffled


@pytest.fixture
def explain(model):
    return lambda source: assess(source, model, explained=True).explanation


def forms(explanation, grade=5):
    return [form for word in explanation.words_to_teach(grade) for form in word.forms]


def test_new_words_are_grouped_by_stem_and_the_commonest_lead(explain):
    first = explain(STORY + " Bobo sinxrofazotronni ko‘rdi, sinxrofazotronlar katta, sinxrofazotron yangi.").glossary[0]
    assert (first.forms, first.uses) == (["sinxrofazotron", "sinxrofazotronni", "sinxrofazotronlar"], 3)


def test_new_words_are_spelled_as_in_the_text(explain):
    assert "либераллаштириш" in forms(explain(in_cyrillic(ESSAY)))
    assert "liberallashtirish" in forms(explain(ESSAY.replace("liberal", "libe-\nral")))


def test_names_debris_and_known_words_are_not_new(explain):
    source = STORY + " Keyin Dambldor keldi. U Dambldorga qarab xzqwrt va bbbola dedi bilanko‘zdan."
    assert not {"Dambldor", "Dambldorga", "xzqwrt", "bbbola", "bilanko‘zdan", "o‘zgarmadi", "daftarining"} & set(
        forms(explain(source))
    )


def test_a_higher_grade_has_fewer_new_words(explain):
    explanation = explain(ESSAY)
    assert set(forms(explanation, 11)) < set(forms(explanation, 5))
    assert explanation.measures(11, 11)[0].new_words < explanation.measures(5, 5)[0].new_words


def test_the_hardest_sentence_is_quoted_whole(explain):
    hard = ESSAY.split(". ")[3] + "."
    assert explain(f"{STORY} {hard} Tamom.").hard_sentences[0] == hard


def test_no_obscene_word_is_quoted(explain):
    explanation = explain(ESSAY.replace("holda", "dalbayob holda").replace("sud", "qanjiq sud"))
    assert not any(word in json.dumps(explanation.to_json()) for word in ("dalbayob", "qanjiq"))


def test_the_profile_locates_the_hard_stretch(explain):
    stretches = explain("\f".join([shuffled(STORY, 2000), shuffled(ESSAY, 1000), shuffled(STORY, 1000, 1)])).profile
    hardest = max(stretches, key=lambda stretch: stretch.level)
    assert (hardest.start, hardest.end, hardest.page) == (50, 75, 2)
    assert explain(STORY).profile == []


def test_an_explanation_survives_json(explain):
    explanation = explain(shuffled(ESSAY, 4000))
    assert Explanation.from_json(json.loads(json.dumps(explanation.to_json()))) == explanation
