from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from core import resources
from core.corpus.book import load_books
from core.corpus.names import CorpusError
from core.evaluation.seen import seen_test
from core.training.estimator import EstimatorTrainer, _HeldOut
from core.training.paper import PaperTrainer
from core.training.trainer import Trainer


@pytest.fixture(scope="module")
def books():
    return load_books(resources.TEXTBOOK_DIGESTS)


def test_the_shipped_model_is_what_the_shipped_digests_give(books, model):
    assert Trainer(books).model.unseen_levels == pytest.approx(model.unseen_levels, abs=0.011)


def test_the_papers_seen_figures_are_reached(books, model):
    methods = seen_test(books, model)["methods"]
    assert methods["linear_regression"]["accuracy"] >= 0.929 and methods["cosine"]["accuracy"] >= 0.914
    assert methods["recommendation"]["accuracy"] == 1


def test_a_book_left_out_has_no_effect_on_the_fit(books):
    some, rows = books[::4], np.arange(1, 20)
    swapped = [replace(books[1], name="2_boshqa"), *some[1:]]
    first, second = (EstimatorTrainer(corpus).fit(rows) for corpus in (some, swapped))
    assert np.array_equal(first.keys, second.keys)
    assert np.allclose(first.weights, second.weights) and np.allclose(first.margins, second.margins)
    first, second = (PaperTrainer(corpus).fit(rows) for corpus in (some, swapped))
    assert np.array_equal(first.terms, second.terms) and np.array_equal(first.idf, second.idf)


def test_the_held_out_shortcut_equals_fitting_again():
    chance = np.random.default_rng(0)
    vectors, grades, courses = chance.random((12, 30)), chance.integers(5, 12, 12) * 1.0, np.arange(12) // 2
    held_out = _HeldOut(vectors @ vectors.T, grades, courses, grades > 0, penalty=0.1)
    refitted = Ridge(held_out.alpha).fit(vectors[2:], grades[2:]).predict(vectors[:2])
    assert held_out.levels[:2] == pytest.approx(refitted * held_out.stretch + held_out.shift)


def test_cosine_returns_every_tied_grade(books):
    corpus = [replace(books[0], name="5_a"), replace(books[0], name="9_a"), *books[1:6]]
    assert PaperTrainer(corpus).fit(np.arange(7)).classify(books[0].digest)[0].cosine == (5, 9)


def test_one_grade_is_not_enough(books):
    with pytest.raises(CorpusError, match="at least two grades"):
        Trainer([book for book in books if book.label.grade == 8])
