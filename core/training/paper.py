"""Fitting the paper's classifiers."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.linear_model import LinearRegression

from core import resources
from core.arrays import Ints, Keys
from core.corpus.book import Book
from core.model.paper import Matrix, Neighbours, Paper, tf_idf, vote
from core.text.pipeline import parse
from core.training.tables import sparse_table

TERMS = 5000
FOLDS = 5
NEIGHBOURS = (1, 3, 5, 7, 9, 11)
METRICS = ("cosine", "euclidean")
VOTING = ("uniform", "distance")
COMPONENTS = (0, 100, 200, 300)  # 0: no SVD


def stop_words() -> Keys:
    return parse(" ".join(resources.lines("stopwords.txt"))).vocabulary.keys


def stratified_folds(grades: Ints) -> Ints:
    """Each book's fold. Dealt out grade by grade, which also works for a grade with fewer books than folds."""
    shuffled = np.random.default_rng(0).permutation(len(grades))
    folds = np.empty(len(grades), dtype=np.intp)
    folds[shuffled[grades[shuffled].argsort(kind="stable")]] = np.arange(len(grades)) % FOLDS
    return folds


class PaperTrainer:
    """Counts each book's terms once, so that many subsets of the books can be fitted cheaply."""

    def __init__(self, books: Sequence[Book]) -> None:
        self._names = [book.name for book in books]
        self._grades = np.array([book.label.grade for book in books])
        stop_keys = stop_words()
        self._keys, self._counts = sparse_table(
            [
                (words.keys[kept], book.digest.counts[kept])
                for book in books
                for words in [book.digest.vocabulary]
                for kept in [words.longer_than(1) & ~np.isin(words.keys, stop_keys)]
            ]
        )

    def fit(self, rows: Ints) -> Paper:
        grades, totals = self._grades[rows], self._counts[rows].sum(axis=0)
        terms = np.sort((-totals).argsort(kind="stable")[: min(TERMS, np.count_nonzero(totals))])
        counts = self._counts[rows][:, terms].toarray()
        idf = np.log(len(rows) / (1 + np.count_nonzero(counts, axis=0)))
        vectors = tf_idf(counts, idf)

        classes = np.unique(grades)
        one_hot = (grades[:, np.newaxis] == classes).astype(np.float64)
        regression = LinearRegression(fit_intercept=False).fit(vectors.astype(np.float64), one_hot)
        components, metric, k, voting = _grid_search(vectors, grades)
        return Paper(
            terms=self._keys[terms],
            idf=idf,
            books=[self._names[row] for row in rows],
            grades=grades,
            vectors=vectors,
            classes=classes.tolist(),
            coefficients=regression.coef_.astype(np.float32),
            k=k,
            metric=metric,
            voting=voting,
            projection=_projection(vectors, components) if components else None,
        )


def _projection(vectors: Matrix, components: int) -> Matrix:
    # The books span no more dimensions than there are books.
    svd = TruncatedSVD(min(components, *vectors.shape), n_iter=2, random_state=0)
    with np.errstate(invalid="ignore", divide="ignore"):  # it also reports a share of variance, which may be 0/0
        return np.asarray(svd.fit(vectors).components_, dtype=np.float32)


def _grid_search(vectors: Matrix, grades: Ints) -> tuple[int, str, int, str]:
    """The k-NN settings with the most right answers in cross-validation; of equals, the first and simplest.

    scikit-learn's own k-NN gives a tied vote to the lowest grade, where the paper gives it to the nearest book.
    """
    folds = stratified_folds(grades)
    right: Counter[tuple[int, str, int, str]] = Counter()
    for fold, components in product(np.unique(folds), sorted({min(size, len(grades)) for size in COMPONENTS})):
        train, test = folds != fold, folds == fold
        if not train.any():
            continue
        points = vectors @ _projection(vectors[train], components).T if components else vectors
        index = Neighbours(points[train])
        for metric, row in product(METRICS, test.nonzero()[0]):
            distances = index.distances(points[row], metric)
            for k, voting in product(NEIGHBOURS, VOTING):
                right[components, metric, k, voting] += vote(distances, grades[train], k, voting) == grades[row]
    return max(right, key=right.__getitem__, default=(0, METRICS[0], NEIGHBOURS[0], VOTING[0]))
