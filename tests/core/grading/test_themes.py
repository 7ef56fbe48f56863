import pytest

from core.corpus.shelf import shelf
from core.digest import Digest
from core.evaluation.rewriting import REWRITINGS
from core.grading.themes import find_themes
from core.text.pipeline import parse
from tests.support.texts import CRIME, STORY, shuffled


def themes(source):
    return find_themes(Digest.of(parse(source)))


@pytest.mark.parametrize("rewriting", REWRITINGS)
def test_crime_is_found_however_it_is_written(rewriting):
    assert themes(REWRITINGS[rewriting](CRIME)) == ("crime",)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Ular aroq, konyak va pivo ichishdi. Aroq tugagach, nasha chekishdi.", ("substances",)),
        ("U o‘zini o‘ldirmoqchi edi. Joniga qasd qildi. O‘zini osib qo‘ydi.", ("suicide",)),
        ("U o‘zini oldirib qo‘ydi, kiyimini osib qo‘ydi, ovga qasd qildi, bo‘rini o‘ldirdi.", ()),
        ("qotil " * 40, ()),
        (shuffled(STORY, 50_000) + CRIME, ()),
    ],
    ids=["drink", "suicide", "innocent twins", "one stem", "rare in a long book"],
)
def test_thresholds(source, expected):
    assert themes(source) == expected


def test_shaytanat_is_flagged_and_the_tales_and_navoiy_are_not():
    found = {name: find_themes(work.book().digest) for name, work in shelf().items()}
    assert "crime" in found["adult_shaytanat-1"] and "crime" in found["adult_shaytanat-2"]
    assert [name for name in found if found[name] and not name.startswith("adult")] == []
