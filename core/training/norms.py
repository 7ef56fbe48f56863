"""Measuring each grade's usual sentences and words."""

from collections.abc import Sequence

import numpy as np

from core.corpus.book import Book
from core.model.norms import NEVER, Norms, stem_keys, word_length
from core.text.spelling import skeleton
from core.text.stems import stems


def fit_norms(books: Sequence[Book]) -> Norms:
    grades = np.array([book.label.grade for book in books])
    word_keys, firsts = np.unique(np.concatenate([book.digest.keys for book in books]), return_index=True)
    vocabulary = np.concatenate([book.digest.vocabulary for book in books])[firsts]
    keys, stem_of_word = np.unique(stem_keys(stems(vocabulary), skeleton(vocabulary)), return_inverse=True)
    rows = [stem_of_word[:, word_keys.searchsorted(book.digest.keys)] for book in books]
    first_grades = np.full((len(books), len(keys)), NEVER, dtype=np.uint8)  # (books, stems)
    for place, grade in enumerate(grades):
        first_grades[place, rows[place]] = grade

    measures = []
    for place, book in enumerate(books):
        # A textbook is measured as a user's text would be: against the other books up to its grade.
        elsewhere = np.delete(first_grades, place, axis=0).min(axis=0)[rows[place]].min(axis=0)
        new_words = book.digest.counts @ (elsewhere > grades[place]) / len(book.digest)
        measures.append([book.sentence_length, word_length(book.digest), new_words])
    by_grade = {int(grade): np.median(np.array(measures)[grades == grade], axis=0).tolist() for grade in set(grades)}
    return Norms(keys, first_grades.min(axis=0), by_grade)
