from dataclasses import replace

import pytest

from core import resources
from core.asking.taught import where_taught
from core.corpus.book import load_books
from core.corpus.lessons import lessons_in
from core.model.ranker import shipped_ranker
from core.training.ranker import checksum
from core.training.topics import TopicTrainer


@pytest.fixture(scope="module")
def books():
    return {book.name: book for book in load_books(resources.TEXTBOOK_DIGESTS)}


@pytest.fixture(scope="module")
def trainer(books):
    return TopicTrainer(list(books.values()))


def test_the_shipped_ranker_has_learned_the_tables():
    """If this fails, run `sinf train --placing --out models`."""
    assert shipped_ranker().examples == checksum()


def test_every_lesson_that_a_table_names_exists(trainer):
    names = [row["lesson"] for row in (*resources.tables("tasks"), *resources.table("editions.tsv"))]
    assert len(names) > 1500 and [name for name in names if not trainer.find(name)] == []


def test_a_lessons_pages_run_to_where_the_next_begins(books):
    rows = [row for row in resources.table("sections.tsv") if row["page"]]
    next_pages = {(row["book"], int(row["line"])): int(row["page"]) for row in rows}
    ends = [
        (lesson.pages, next_pages.get((name, lesson.lines.stop)))
        for name, book in books.items()
        for lesson in lessons_in(book)
        if not book.label.is_reader
    ]
    known = [(pages, page) for pages, page in ends if page and pages[0]]
    assert len(known) > 2500 and [pair for pair in known if pair[0][1] not in (pair[1] - 1, pair[1])] == []


def test_a_course_that_is_left_out_is_not_found(trainer):
    books = {place.book for place in where_taught("kvadrat tenglama", trainer.fit(without=[(8, "algebra")])).places}
    assert "8_algebra_2014" not in books
    assert where_taught("kvadrat tenglama", trainer.fit()).places[0].book == "8_algebra_2014"


def test_history_leads_with_todays_edition(model):
    place = next(each for each in where_taught("Amir Temur saltanati", model.topics).places if each.current)
    assert (place.book, place.grade, place.current.grade, place.current.year) == (
        "7_ozbekiston-tarixi_2017",
        7,
        8,
        2023,
    )


def test_an_added_newer_edition_succeeds_the_older(books):
    old = books["8_algebra_2014"]
    trainer = TopicTrainer([*books.values(), replace(old, name="8_algebra_added-1_2023")])
    topics = trainer.fit()
    [lesson] = trainer.find("8_algebra_2014:10380")
    place = topics.place(lesson)
    assert (place.current.book, place.current.year, place.current.section) == (
        "8_algebra_added-1_2023",
        2023,
        place.section,
    )
