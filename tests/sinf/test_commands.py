import json
import re
from importlib.metadata import version

import pytest

from tests.core.reading import makers
from tests.support.texts import CRIME, ESSAY, STORY, shuffled

PNG = b"\x89PNG"


@pytest.fixture
def books(tmp_path):
    folder = tmp_path / "books"
    folder.mkdir()
    (folder / "5.1_adabiyot.txt").write_text(shuffled(STORY, 1500), "utf-8")
    (folder / "5_tarix_2020.docx").write_bytes(makers.docx(shuffled(STORY + CRIME, 1500)))
    (folder / "11_merged.txt").write_text(shuffled(ESSAY, 1500), "utf-16")
    (folder / "catalogue.tsv").write_text("not a book")
    return folder


def test_json_follows_the_arguments(sinf):
    result = sinf("grade", "--json", "essay.txt", "russian.txt", "missing.txt", "-", input=STORY)
    essay, russian, missing, story = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert (russian["status"], russian["reason"], missing["reason"]) == ("refused", "not_uzbek", "unreadable")
    assert (story["file"], story["status"], story["words"]) == ("-", "ok", 220) and story["grade"] <= 4
    assert essay.keys() >= {"script", "range", "level", "basis", "methods", "references", "excerpts", "themes"}
    assert (essay["work"], story["topics"]) == (None, [])
    lesson = json.loads(sinf("grade", "--json", "-", input="Fotosintez jarayonida qaysi gaz ajraladi?").stdout)
    assert lesson["form"] == "question"
    assert lesson["topics"][0].keys() == {
        "book",
        "grade",
        "pages",
        "section",
        "current",
    }
    assert essay["methods"].keys() == {"linear_regression", "knn", "cosine"}
    assert [reference.keys() for reference in essay["references"]] == [{"book", "grade", "subject", "similarity"}] * 3


def test_asking_about_a_grade(sinf):
    result = sinf("grade", "essay.txt", "--for", "5", "--why")
    assert result.returncode == 0 and "liberallashtirish" in result.stdout
    assert json.loads(sinf("grade", "essay.txt", "--for", "5", "--json").stdout)["fit"] == "too_hard"
    assert json.loads(sinf("grade", "story.txt", "--for", "11", "--json").stdout)["fit"] == "easy"


@pytest.mark.parametrize("asked", ["2", "4", "6"])
def test_nothing_approves_an_unknown_book(asked, sinf, tmp_path):
    (tmp_path / "book.txt").write_text(shuffled(STORY, 6000), "utf-8")
    alone = sinf("grade", "book.txt", "--for", asked, "--csv", "out.csv").stdout
    table = sinf("grade", "book.txt", "russian.txt", "--for", asked).stdout
    for output in (alone, table, (tmp_path / "out.csv").read_text("utf-8-sig")):
        assert "book.txt" in output and not re.search(r"\b(fits|suits)\b", output)


def test_a_known_book_is_named_with_its_audience(sinf, tmp_path):
    (tmp_path / "Shaytanat 1 [@kitoblar].txt").write_text(shuffled(STORY, 6000), "utf-8")
    report = json.loads(sinf("grade", "Shaytanat 1 [@kitoblar].txt", "--for", "7", "--json").stdout)
    assert (report["basis"], report["fit"], report["work"]["audience"]) == ("catalogue", "too_hard", "adult")
    assert report["work"].keys() >= {"title", "author"} and report["grade"] == report["work"]["from_grade"]
    assert report["work"]["author"] in sinf("grade", "Shaytanat 1 [@kitoblar].txt").stdout


def test_a_folder_gives_a_table_from_easiest_to_hardest(sinf, tmp_path):
    rows = sinf("grade", ".", "--csv", "out.csv", "--chart", "out.png").stdout.splitlines()
    assert [row.split()[0] for row in rows] == ["file", "story.txt", "essay.txt", "russian.txt"]
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1].startswith("story.txt,")
    assert (tmp_path / "out.png").read_bytes().startswith(PNG)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["grade"],
        ["grade", "story.txt", "--for", "12"],
        ["grade", "story.txt", "--model", "nowhere"],
        ["train", ".", "--out", "m"],
        ["grade", "story.txt", "--csv", "story.txt"],
        ["grade", "story.txt", "--chart", "essay.txt"],
        ["grade", "story.txt", "--csv", "table.xlsx"],
        ["passages", "story.txt"],
        ["passages", "story.txt", "--for", "5", "--words", "0"],
        ["words", "story.txt", "--chapter", "0"],
        ["lesson", "story.txt", "--for", "5", "--out", "essay.txt"],
        ["lesson", "story.txt", "--for", "5", "--out", "nowhere/lesson.docx"],
        ["ask", "kitob tavsiya qiling"],
    ],
)
def test_wrong_usage_exits_with_2_and_no_traceback(arguments, sinf):
    result = sinf(*arguments)
    assert result.returncode == 2 and result.stderr and "Traceback" not in result.stderr


def test_a_model_trained_on_a_folder_knows_that_folder_alone(sinf, books):
    assert sinf("train", "books", "--out", "model").returncode == 0
    report = json.loads(sinf("grade", "books/11_merged.txt", "--model", "model", "--json").stdout)
    assert (report["basis"], report["grade"]) == ("textbook", 11)
    assert {reference["book"] for reference in report["references"]} == {"5.1_adabiyot", "5_tarix_2020", "11_merged"}


def test_evaluate_prints_tables_json_and_pictures(sinf, books, tmp_path):
    figures = json.loads(sinf("evaluate", "books", "--json", "--pictures", "pictures").stdout)
    assert figures["unseen"]["by_length"]["whole"]["methods"]["constant"]["error"] == 3
    assert figures["passages"]["Cyrillic"] == 1
    assert (tmp_path / "pictures" / "confusion-cosine.png").read_bytes().startswith(PNG)
    assert "Unseen error by subject" in sinf("evaluate", "books").stdout


def test_digest_writes_a_file_for_each_book(sinf, books, tmp_path):
    assert sinf("digest", "books", "--out", "data").returncode == 0
    assert {path.stem for path in (tmp_path / "data" / "textbooks").iterdir()} == {
        "5.1_adabiyot",
        "5_tarix_2020",
        "11_merged",
    }


def test_a_mistyped_folder_costs_no_digest(sinf, books, tmp_path):
    (kept := tmp_path / "data" / "library" / "tale.npz").parent.mkdir(parents=True)
    kept.touch()
    assert sinf("digest", "books", "--library", "libary", "--out", "data").returncode == 2
    assert list((tmp_path / "data").rglob("*.npz")) == [kept]


def test_the_version_is_the_packages(sinf):
    assert sinf("--version").stdout.strip() == version("qaysi-sinf")


def test_an_input_in_a_folder_or_on_standard_input_is_not_overwritten(sinf, tmp_path):
    (tmp_path / "page.png").write_bytes(PNG)
    (tmp_path / "own.docx").write_bytes(own := makers.docx(STORY))
    assert sinf("grade", ".", "--chart", "page.png").returncode == 2
    with (tmp_path / "own.docx").open("rb") as file:
        assert sinf("lesson", "-", "--for", "3", "--out", "own.docx", stdin=file).returncode == 2
    assert [(tmp_path / name).read_bytes() for name in ("page.png", "own.docx")] == [PNG, own]
    (tmp_path / "page.png").unlink()
    assert all("overwritten" not in sinf("grade", ".", "--chart", "chart.png").stderr for _ in range(2))


@pytest.mark.parametrize("command", ["grade", "words", "adapt", "passages"])
def test_every_json_object_carries_the_warnings(command, rows):
    found = rows(command, "-", "--for", "3", input=f"{STORY}\n{CRIME}")
    assert found and all("crime" in row["cautions"]["themes"] and not row["cautions"]["approved"] for row in found)


def test_a_wrong_table_of_checks_is_refused_before_the_books_are_read(sinf, tmp_path):
    (tmp_path / "check.tsv").write_text("ladder\trung\ttext\n\nsuv\tbir\tSuv oqadi.\n", "utf-16")
    result = sinf("evaluate", "no-such-folder", "--check", "check.tsv")
    assert result.returncode == 2 and "a rung is a number" in result.stderr
