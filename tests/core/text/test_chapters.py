import io
import re
import zipfile
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.reading import read
from core.text.alphabet import HEADING
from core.text.chapters import find_chapters
from core.text.pipeline import parse
from core.text.quoting import quote
from tests.core.reading import makers
from tests.support.texts import STORY, shuffled

TITLES = ["Bahor keldi", "Yozgi ta’til", "Oltin kuz"]
BODIES = [shuffled(STORY, 120, seed).replace("\n", " ") for seed in range(3)]


def book(titles=TITLES, template="{}\n{}\n"):
    return "".join(template.format(*chapter) for chapter in zip(titles, BODIES, strict=True))


def titles_in(source):
    return [chapter.title for chapter in find_chapters(parse(source))]


def word_file():
    styles = (
        '<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
        '<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style></w:styles>'
    )
    chapter = (
        '<w:p><w:pPr><w:pStyle w:val="H"/></w:pPr><w:r><w:t>{}</w:t></w:r></w:p><w:p><w:r><w:t>{}</w:t></w:r></w:p>'
    )
    return makers.added(makers.docx_of(book(template=chapter)), {"word/styles.xml": styles})


FILES = {
    "epub": makers.epub("", {"a.xhtml": book(template="<h2><b>{}</b></h2><p>{}</p>")}),
    "fb2": makers.fb2("").replace(
        b"<section></section>", book(template="<section><title>\n<p>{}</p></title><p>{}</p></section>").encode()
    ),
    "docx": word_file(),
}
HEADINGS = [
    ["1-bob. Bahor", "2-bob. Yoz", "3-bob. Kuz"],
    ["Birinchi bob", "Ikkinchi bob", "O‘n uchinchi bob"],
    ["I БОБ", "II БОБ", "III БОБ"],
    ["I", "II", "III"],
    ["BAHOR KELDI", "YOZGI TA’TIL", "OLTIN KUZ"],
]


@pytest.mark.parametrize("kind", FILES)
def test_the_headings_that_a_file_marks(kind):
    text = parse(read(FILES[kind]).text)
    chapters = find_chapters(text)
    assert [chapter.title for chapter in chapters] == TITLES
    assert [text.words()[chapter.start : chapter.stop] for chapter in chapters] == [
        parse(f"{title} {body}").words() for title, body in zip(TITLES, BODIES, strict=True)
    ]
    assert HEADING not in quote(text, 0, len(text.ids))


@pytest.mark.parametrize("make", [str.encode, makers.pdf])
@pytest.mark.parametrize("titles", HEADINGS, ids=lambda titles: titles[0])
def test_lines_that_look_like_headings(titles, make):
    assert titles_in(read(make(book(titles))).text) == titles


def test_a_typed_text_with_windows_line_ends():
    assert titles_in(book(HEADINGS[0]).replace("\n", "\r\n")) == HEADINGS[0]


def test_a_heading_on_two_lines_is_one_title():
    assert titles_in(book(["I BOB\nBAHOR", "II BOB\nYOZ", "III BOB\nKUZ"])) == [
        "I BOB BAHOR",
        "II BOB YOZ",
        "III BOB KUZ",
    ]


def test_the_title_page_and_the_contents_are_no_chapters():
    assert titles_in("\n".join(["FASLLAR", "Mundarija", *HEADINGS[0], book(HEADINGS[0])])) == HEADINGS[0]


@pytest.mark.parametrize("line", ["— YORDAM BERING!", "Birinchi bob juda qiziq edi.", "1. Savolga javob bering."])
def test_other_short_lines_are_no_headings(line):
    assert titles_in(book([line] * 3)) == []


@given(st.lists(st.sampled_from([*BODIES, "", "1-bob", "II", "KUZ", HEADING + "Yoz", HEADING, "\f"]), max_size=12))
def test_chapters_follow_one_another_to_the_end(lines):
    text = parse("\n".join(lines))
    chapters = find_chapters(text)
    assert all(chapter.start < chapter.stop for chapter in chapters) and len(chapters) != 1
    assert all(earlier.stop == later.start for earlier, later in pairwise(chapters))
    assert not chapters or chapters[-1].stop == len(text.ids)


@pytest.mark.parametrize("form", ["## {}", "1.{number}{}", "2.{number}. {}"])
def test_markdown_headings_and_numbered_sections(form):
    titles = [form.format(title, number=number) for number, title in enumerate(TITLES, 1)]
    assert titles_in(book(titles)) == [title.removeprefix("## ") for title in titles]


def test_rows_of_options_are_no_titles():
    assert titles_in(book([f"A) {number} B) 5 C) 7" for number in range(3)])) == []


def test_stories_after_the_numbered_parts_of_a_novel_are_apart():
    chapters = find_chapters(parse(book(["I BO‘LIM", "II BO‘LIM", "XOTIMA"]) + book(["ANOR", "BEMOR", "DAHSHAT"])))
    assert [chapter.is_apart for chapter in chapters] == [False] * 3 + [True] * 3
    titled = find_chapters(parse(book(["I QISM", "ANOR", "II QISM"]) + book(["BEMOR", "DAHSHAT", "SAROB"])))
    assert titled and not any(chapter.is_apart for chapter in titled)


@pytest.mark.parametrize(
    ("item", "contents"),
    [
        ('media-type="application/x-dtbncx+xml"', '<ncx><navMap><content src="a.html#{}"/></navMap></ncx>'),
        ('properties="nav"', '<html><nav><a href="a.html#{}"/></nav></html>'),
    ],
)
def test_an_epubs_contents_mark_its_chapters(item, contents):
    opening, link, closing = re.fullmatch(r"(.*?)(<(?:content|a) .*?/>)(.*)", contents).groups()
    package, file = f'<item id="c" href="c.xml" {item}/><item id="a" href="a.html"/><itemref idref="a"/>', io.BytesIO()
    with zipfile.ZipFile(file, "w") as epub:
        epub.writestr("META-INF/container.xml", '<container><rootfile full-path="book.opf"/></container>')
        epub.writestr("book.opf", f"<package>{package}</package>")
        epub.writestr("c.xml", opening + "".join(link.format(title[0]) for title in TITLES) + closing)
        epub.writestr("a.html", book(template='<p id="{0[0]}">{0}</p><p>{1}</p>'))
    assert titles_in(read(file.getvalue()).text) == TITLES
