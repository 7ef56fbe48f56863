from dataclasses import replace

import pytest

from core import resources
from core.catalogue.catalogue import Catalogue, shipped_catalogue
from core.catalogue.fingerprints import words_of
from core.catalogue.reading_lists import Wish, recommended
from core.catalogue.works import COLUMNS, GENRES, EntryError, Work, reader_contents
from core.corpus.names import GRADES

ROWS = resources.table("catalogue/books.tsv")
BOOKS = list(map(Work.from_row, ROWS))


def test_every_book_is_described_and_listed_once():
    assert {tuple(row) for row in ROWS} == {COLUMNS}
    assert [book.title for book in BOOKS if not (book.genre and book.about)] == []
    assert len({book.key for book in BOOKS}) == len(BOOKS) >= 600
    assert sum(book.is_for_the_young for book in BOOKS) >= 150


def test_what_is_for_adults_is_not_labelled_for_the_young():
    young = [book for book in BOOKS if book.audience in ("child", "teen")]
    assert [book.title for book in young if book.adults_only] == []
    assert [book.title for book in BOOKS if "sex" in book.themes and book.from_grade < 7] == []


def test_every_text_has_one_entry_and_a_fingerprint():
    texts = sorted(book.text for book in BOOKS if book.text)
    assert len(set(texts)) == len(texts) and [text for text in texts if not words_of(text)] == []


def test_the_readers_works_have_pages_in_books_that_ship():
    printings = [printing for grade in GRADES for printing in reader_contents(grade)]
    assert {each.book for each in printings} <= {path.stem for path in resources.TEXTBOOK_DIGESTS.iterdir()}
    assert {each.grade for each in printings} >= {2, 3, 4, 5, 6, 7, 9, 10, 11}
    assert [each for each in printings if not (each.title and 0 < each.pages[0] <= each.pages[1])] == []


def test_an_entry_survives_its_row():
    assert [Work.from_row(book.to_row()) for book in BOOKS] == BOOKS


@pytest.mark.parametrize(
    ("column", "value"),
    [("title", "?"), ("genre", "manga"), ("audience", ""), ("from_grade", "12"), ("themes", "crime dragons")],
)
def test_a_wrong_entry_names_its_column(column, value):
    with pytest.raises(EntryError) as error:
        Work.from_row(ROWS[0] | {column: value})
    assert error.value.column == column


def test_an_admins_entry_replaces_ours_and_keeps_its_printings():
    ours = shipped_catalogue().get("teen_shum-bola")
    corrected = Catalogue([replace(ours, title=ours.title.upper(), from_grade=8, printings=())])
    work = corrected.get(ours.key)
    assert (work.from_grade, work.by_admin, work.printings) == (8, True, ours.printings) and ours.printings
    assert len(corrected.works) == len(shipped_catalogue().works)


@pytest.mark.parametrize("grade", GRADES)
def test_a_reading_list_is_long_enough_and_has_nothing_too_early(grade):
    assert len(recommended(shipped_catalogue(), grade)) >= 15
    for genre in ("", *GENRES):
        for work in recommended(shipped_catalogue(), grade, Wish(genre)):
            assert work.from_grade <= grade and not work.adults_only and "sex" not in work.themes, work.title
            assert genre in ("", work.genre) and (grade >= 6 or work.audience != "adult"), work.title


def test_grades_two_years_apart_get_other_books():
    lists = [{work.key for work in recommended(shipped_catalogue(), grade)} for grade in (7, 9, 11)]
    assert len(set.union(*lists)) == sum(map(len, lists))
