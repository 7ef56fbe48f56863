import pytest

from core.digest import Digest
from core.evaluation.rewriting import REWRITINGS
from core.grading.themes import find_themes
from core.text.pipeline import parse
from tests.support.texts import CRIME, STORY, shuffled


def themes(source):
    return tuple(find_themes(Digest.of(parse(source))))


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
        (shuffled(STORY, 50_000) + CRIME, ("crime",)),
        (f"\n{shuffled(STORY, 2000)}\n".join(CRIME.split(". ")), ()),
        ("U har kuni afyun chekardi. " * 6, ("substances",)),
        ("Jallod uni qiynoqqa soldi, pichoqladi va boshini kesib tashladi. Jasad qonga belandi.", ("violence",)),
        ("U qo‘shnisini pichoqladi. Qonga belangan jasad ertalab topildi.", ("violence",)),
    ],
    ids=["drink", "suicide", "twins", "one stem", "one dark page", "scattered", "one drug", "violence", "short"],
)
def test_thresholds(source, expected):
    assert themes(source) == expected


@pytest.mark.parametrize(
    ("name", "theme"),
    [("adult_shaytanat-1", "crime"), ("adult_shaytanat-2", "crime"), ("adult_mushuklar-shahri", "substances")],
)
def test_dark_novels_are_flagged(name, theme, real_text):
    assert theme in themes(real_text(name))


def test_tales_are_seldom_flagged_and_only_for_violence(shared, real_text):
    found = [themes(real_text(path.stem)) for path in (shared / "literature").glob("child_*.txt")]
    assert set(found) <= {(), ("violence",)} and found.count(()) >= 0.75 * len(found) > 0


def test_a_poets_killer_is_no_crime(real_text):
    assert themes(real_text("classic_qaro-kozum")) == ()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("innocent", ()),
        ("swearing", ("profanity",)),
        ("drugs", ("substances",)),
        ("violence", ("violence",)),
        ("suicide", ("suicide",)),
    ],
)
def test_short_texts(name, expected, real_text):
    found = themes(real_text(f"content-{name}"))
    assert set(found) >= set(expected) and bool(found) == bool(expected)
