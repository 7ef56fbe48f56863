from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge

from core import resources
from core.corpus.book import load_books
from core.corpus.names import CorpusError
from core.evaluation.seen import seen_test
from core.model.level import features
from core.training import level
from core.training.examples import examples_of
from core.training.level import LevelTrainer
from core.training.paper import PaperTrainer
from core.training.topics import TopicTrainer
from core.training.trainer import Trainer


@pytest.fixture(scope="module")
def books():
    return load_books(resources.TEXTBOOK_DIGESTS)


def test_the_shipped_model_is_what_the_shipped_digests_give(books, model):
    examples = examples_of(books)
    scale = LevelTrainer(examples).fit(np.ones(len(examples), dtype=bool), calibrated=False)
    for example in examples[::40]:
        measured = features(example.digest)
        assert scale.score(*measured) == pytest.approx(model.scale.score(*measured), abs=0.05)
    assert {book.name for book in books} <= set(model.topics.books)


def test_the_papers_seen_figures_are_reached(books, model):
    methods = seen_test(books, model)["methods"]
    assert methods["linear_regression"]["accuracy"] >= 65 / 70 and methods["cosine"]["accuracy"] >= 64 / 70
    assert methods["recommendation"]["accuracy"] == 1


def test_a_book_left_out_has_no_effect_on_the_papers_methods(books):
    some, rows = books[::8], np.arange(1, 12)
    swapped = [replace(books[1], name="2_boshqa"), *some[1:]]
    first, second = (PaperTrainer(corpus).fit(rows) for corpus in (some, swapped))
    assert np.array_equal(first.terms, second.terms) and np.array_equal(first.idf, second.idf)


def test_a_course_left_out_has_no_effect_on_the_level(books):
    examples = [example for example in examples_of(books[::12]) if example.course]
    used = np.array([example.course != books[0].label.course for example in examples])
    others = [example for example, is_used in zip(examples, used, strict=True) if is_used]
    first, second = LevelTrainer(examples).fit(used), LevelTrainer(others).fit(used[used])
    assert not used.all() and np.array_equal(first.keys, second.keys)
    assert np.allclose(first.weights, second.weights) and np.allclose(first.margins, second.margins)


def test_the_level_is_fitted_as_scikit_learn_would():
    chance = np.random.default_rng(0)
    vectors, weights = 20 * chance.random((40, 60)), chance.uniform(0.5, 20, 40)
    grades = vectors @ chance.normal(0, 0.05, 60)
    means, middle = np.average(vectors, axis=0, weights=weights), np.average(grades, weights=weights)
    found = level._non_negative_ridge(csr_array(vectors), means, grades - middle, weights)
    expected = Ridge(level._PENALTY, positive=True, tol=1e-10).fit(vectors, grades, weights).coef_
    assert 0 < np.count_nonzero(expected) < 60
    assert found == pytest.approx(expected, abs=0.01 * expected.max())


def test_a_book_replaces_the_outline_of_its_course(books):
    indexed = TopicTrainer(books[:1]).fit().books
    outline = next(name for name in indexed if name.endswith("_outline"))
    added = replace(books[1], name=outline.replace("_outline", "_2025"), sections=[])
    assert set(TopicTrainer([books[0], added]).fit().books) == set(indexed) - {outline} | {added.name}


def test_cosine_returns_every_tied_grade(books):
    corpus = [replace(books[0], name="5_a"), replace(books[0], name="9_a"), *books[1:6]]
    assert PaperTrainer(corpus).fit(np.arange(7)).classify(books[0].digest)[0].cosine == (5, 9)


def test_one_grade_is_not_enough(books):
    with pytest.raises(CorpusError, match="at least two grades"):
        Trainer([book for book in books if book.label.grade == 8])
