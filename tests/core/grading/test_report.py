import csv
import json
import random
from dataclasses import replace

import pytest

from core.assessment import assess
from core.corpus.book import Book
from core.corpus.shelf import shelf
from core.evaluation.rewriting import in_cyrillic, mistyped
from core.grading.fit import Fit, fit_for
from core.grading.report import Report, grade
from core.text.pipeline import parse
from core.training.curriculum import fit_curriculum
from tests.support.texts import CRIME, ESSAY, STORY, shuffled

PAGES = [shuffled(STORY + ESSAY, 200, seed) for seed in range(20)]


def with_books(model, **printed):
    """Each book's first page is its cover, and its second is numbered 11."""
    books = [
        Book.of(name[1:], parse("Muqova\f" + "".join(f"{page}\n{number}\n\f" for number, page in enumerate(pages, 11))))
        for name, pages in printed.items()
    ]
    return replace(model, curriculum=fit_curriculum(books))


@pytest.mark.parametrize("copy", [str, in_cyrillic, lambda text: mistyped(text, 0.03, random.Random(0))])
def test_a_passage_gets_its_books_grade_and_page(copy, model):
    report = assess(copy(" ".join(PAGES[5].split()[50:110])), with_books(model, _7_tarix=PAGES)).report
    assert (report.basis, report.grade, report.range) == ("textbook", 7, (7, 7))
    assert [(excerpt.book, excerpt.pages) for excerpt in report.excerpts] == [("7_tarix", (16, 16))]


def test_a_passage_in_two_books_names_both_and_takes_the_lower_grade(model):
    report = assess(PAGES[8], with_books(model, _9_adabiyot=PAGES[:10], _6_adabiyot=PAGES[7:])).report
    assert report.grade == 6 and {excerpt.book for excerpt in report.excerpts} == {"9_adabiyot", "6_adabiyot"}


def test_an_exercise_of_a_grammar_book_keeps_its_estimate(model):
    grammar = with_books(model, _8_onatili=[*PAGES, STORY])
    report = assess(STORY, grammar).report
    assert (report.basis, report.grade, report.excerpts[0].book) == ("estimate", 4, "8_onatili")
    assert assess("\n".join(PAGES), grammar).report.grade == 8


def test_an_excerpt_is_a_long_passage_and_not_scattered_quotations(model):
    reader = with_books(model, _7_adabiyot=PAGES)
    novel = [shuffled(STORY, 1000, seed) for seed in range(100, 110)]
    with_excerpt = assess("\n".join(novel + PAGES[2:5]), reader).report
    assert (with_excerpt.basis, with_excerpt.excerpts[0].pages) == ("estimate", (13, 15))
    assert not assess("\n".join(map("\n".join, zip(novel, PAGES, strict=False))), reader).report.excerpts


def test_a_textbook_vouches_only_for_the_words_that_it_prints(model):
    assert assess(PAGES[0] + CRIME, with_books(model, _9_huquq=[PAGES[0] + CRIME])).report.themes == ()
    report = assess(f"{PAGES[0]}\n{CRIME}", with_books(model, _9_huquq=PAGES)).report
    assert (report.basis, report.themes) == ("textbook", ("crime",))


def test_pages_are_unknown_without_printed_numbers(model):
    unnumbered = replace(model, curriculum=fit_curriculum([Book.of("7_tarix", parse("\f".join(PAGES)))]))
    assert assess(PAGES[5], unnumbered).report.excerpts[0].pages is None


def test_every_known_excerpt_is_found(shared, model):
    with (shared / "literature" / "catalogue.tsv").open(encoding="utf-8") as table:
        known = {
            row["file"].removesuffix(".txt"): row["excerpt_in"].split() for row in csv.DictReader(table, delimiter="\t")
        }
    for name, work in shelf().items():
        found = [excerpt.book for excerpt in grade(work.book().digest, model).excerpts if "adabiyot" in excerpt.book]
        assert sorted(found) == known[name], name


def test_shorter_texts_get_wider_ranges(model):
    widths = [high - low for length in (30, 300, 50_000) for low, high in [model.estimator.grade_range(7.6, length)]]
    assert widths == sorted(widths, reverse=True) and widths[0] > widths[-1]


def test_a_report_survives_json(model):
    report = assess(PAGES[5], with_books(model, _7_tarix=PAGES)).report
    assert Report.from_json(json.loads(json.dumps(report.to_json()))) == report


@pytest.mark.parametrize(
    ("basis", "given", "span", "expected"),
    [
        ("estimate", 7, (6, 8), {5: Fit.TOO_HARD, 6: Fit.STRETCH, 7: Fit.FITS, 8: Fit.FITS, 9: Fit.EASY}),
        ("estimate", 4, (4, 5), {2: Fit.FITS, 5: Fit.FITS, 6: Fit.EASY}),
        ("textbook", 7, (7, 7), {5: Fit.TOO_HARD, 6: Fit.STRETCH, 7: Fit.FITS, 8: Fit.EASY}),
    ],
)
def test_fit(basis, given, span, expected, model):
    report = replace(assess(STORY, model).report, basis=basis, grade=given, range=span)
    assert {asked: fit_for(report, asked) for asked in expected} == expected
