import pytest


@pytest.mark.parametrize("question", ["qizim 9 yoshda shum bolani oqisa boladimi", "Шум бола 3-синфга мосми"])
def test_a_title_with_an_age_or_a_grade(question, rows):
    [work] = rows("ask", question)
    assert (work["kind"], work["title"], work["for"], work["fit"]) == ("work", "Shum bola", 3, "too_hard")
    assert 6 in {printing["grade"] for printing in work["printings"]}


def test_a_shared_title_gives_every_work(sinf, rows):
    authors = {work["author"] for work in rows("ask", "Ona")}
    printed = sinf("ask", "Ona").stdout
    assert len(authors) > 1 and all(author in printed for author in authors)


def test_a_topic(rows):
    places = rows("ask", "Fotosintez", "qaysi", "sinfda", "o‘tiladi?")
    assert {place["kind"] for place in places} == {"topic"}
    assert any("biologiya" in place["book"] and place["pages"] for place in places)


def test_a_topic_that_opens_with_a_title_is_not_that_novel(rows):
    assert {answer["kind"] for answer in rows("ask", "Muqaddas kitoblar qaysi sinfda o‘tiladi")} == {"topic"}


def test_a_readers_contents(rows):
    pieces = rows("ask", "6-sinf adabiyot darsligida qaysi asarlar bor")
    assert "Sariq devni minib" in {piece["title"] for piece in pieces}
    assert all(piece["book"].startswith("6_adabiyot") for piece in pieces)


@pytest.mark.parametrize(
    "question",
    [
        "7-sinf biologiya darsligida qaysi mavzular bor",
        "7 sinf biologiya mavzulari",
        "7-sinf biologiyada nimalar o‘tiladi?",
    ],
)
def test_a_subjects_contents(question, rows):
    lessons = rows("ask", question)
    assert len(lessons) > 40 and {lesson["book"] for lesson in lessons} == {"7_biologiya_2017"}


def test_a_lesson_is_not_the_novel_of_that_name(rows):
    assert {answer["kind"] for answer in rows("ask", "Amir Temur mavzusi qaysi sinfda o‘tiladi")} == {"topic"}


def test_a_reading_list(rows):
    works = rows("ask", "kitob tavsiya qiling", "--for", "5")
    assert len(works) >= 15 and all(work["from_grade"] <= 5 for work in works)


def test_what_is_not_known_gets_no_answer(sinf):
    result = sinf("ask", "Zumbalak qirolining paypog‘i", "--json")
    assert (result.returncode, result.stdout, result.stderr) == (1, "", "")


@pytest.mark.parametrize(
    ("topic", "subject"),
    [("Qon aylanishi", "biologiya"), ("Sinonimlar", "onatili"), ("Termodinamikaning birinchi qonuni", "fizika")],
)
def test_a_topic_is_found_in_its_own_subject_alone(topic, subject, rows):
    assert {place["book"].split("_")[1] for place in rows("ask", f"{topic} qaysi sinfda o‘tiladi")} == {subject}


@pytest.mark.parametrize(
    ("question", "section"),
    [
        ("8-sinf kimyo darsligida davriy qonun mavzusi bormi?", "davriy qonun"),
        ("7-sinf fizika darsligida bosim mavzusi qaysi betda?", "bosim"),
        ("Sifat darajalari qaysi sinfda o‘tiladi?", "sifat"),
        ("Hujayra mavzusini qayerdan topsam bo‘ladi?", "hujayra"),
        ("Nyutonning ikkinchi qonuni qaysi sinfda o‘tiladi?", "nyuton qonunlari"),
    ],
)
def test_a_topic_among_other_words(question, section, rows):
    assert any(section in (place["section"] or "").lower() for place in rows("ask", question))
