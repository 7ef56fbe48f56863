from dataclasses import fields

import numpy as np
import pytest

from core import resources
from core.corpus.book import Book
from core.corpus.names import BookName, CorpusError
from core.digest import Digest
from core.limits import MEGABYTE
from core.text.pipeline import parse
from tests.support.texts import CRIME, STORY


def test_a_digest_survives_its_file(tmp_path):
    book = Book.of("5_adabiyot", parse(STORY + CRIME))
    book.save(tmp_path)
    loaded = Book.load(tmp_path / "5_adabiyot.npz")
    for field in fields(Digest):
        assert np.array_equal(getattr(loaded.digest, field.name), getattr(book.digest, field.name)), field.name


def test_a_digest_keeps_no_word_order():
    words = parse(STORY).words()[:100]
    forwards, backwards = (Digest.of(parse(" ".join(order))) for order in (words, words[::-1]))
    assert np.array_equal(forwards.bags, backwards.bags)


def test_shipped_digests_and_model_are_small():
    files = [*resources.DATA.rglob("*"), *resources.SHIPPED_MODEL.iterdir()]
    assert sum(path.stat().st_size for path in files) < 25 * MEGABYTE


def test_shipped_digests_match_the_pipeline(real_text):
    shipped = Book.load(resources.TEXTBOOK_DIGESTS / "5_adabiyot_2020.npz").digest
    fresh = Book.of("5_adabiyot_2020", parse(real_text("5_adabiyot_2020"))).digest
    assert np.array_equal(shipped.bags, fresh.bags) and np.array_equal(shipped.run_hashes, fresh.run_hashes)


@pytest.mark.parametrize(
    ("name", "grade", "title"),
    [
        ("7_adabiyot_2017-p1", 7, "Adabiyot"),
        ("5.1_adabiyot", 5, "Adabiyot"),
        ("5.5_jismoniy_tarbiya_6", 5, "Jismoniy tarbiya"),
        ("5_merged", 5, "Merged"),
        ("10-sinf Ona tili", 10, "Ona tili"),
        ("8_onatili_added-2", 8, "Ona tili"),
    ],
)
def test_names(name, grade, title):
    assert (BookName.parse(name).grade, BookName.parse(name).title()) == (grade, title)


@pytest.mark.parametrize("name", ["adabiyot", "12_fizika", "2017_tarix"])
def test_a_name_without_a_grade_is_refused(name):
    with pytest.raises(CorpusError, match="must start with its grade"):
        BookName.parse(name)
