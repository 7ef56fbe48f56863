import io
import re

import docx
import pytest

from core.evaluation.rewriting import in_cyrillic
from core.lesson import preparing
from core.lesson.handout import make_handout
from core.lesson.word_file import handout_docx
from core.study import Study
from tests.support.texts import ESSAY, STORY


@pytest.fixture(scope="module")
def handout(model):
    return make_handout(Study.of(ESSAY, model, "Jamiyat\x07.txt"), 5)


@pytest.fixture(scope="module")
def document(handout):
    return docx.Document(io.BytesIO(handout_docx(handout, "latin")))


def test_it_is_a4_and_titled(document):
    page = document.sections[0]
    assert (page.page_width.cm, page.page_height.cm) == pytest.approx((21, 29.7), abs=0.01)
    assert (document.core_properties.title, document.core_properties.author) == ("Jamiyat", "")


def test_the_text_is_numbered_and_counted_with_its_new_words_in_bold(document, handout):
    runs = next(paragraph for paragraph in document.paragraphs if paragraph.text.startswith("1.")).runs[1:]
    assert "".join(run.text for run in runs if not run.font.superscript).strip() == ESSAY
    assert [run.text for run in runs if run.font.superscript][-1] == str(len(ESSAY.split()))
    bold = {run.text.lower() for run in runs if run.bold}
    assert "liberallashtirish" in bold and "bilan" not in bold
    for word, meaning in handout.glossary:
        assert any(each.text.startswith(word) and meaning in each.text for each in document.paragraphs)


def test_the_answers_are_right_and_on_a_page_of_their_own(document, handout):
    [first] = [place for place, each in enumerate(document.paragraphs) if each.paragraph_format.page_break_before]
    lines = [paragraph.text.partition("\t")[2] for paragraph in document.paragraphs]
    answers = list(filter(None, lines[first:]))
    gaps = [line for line in lines[:first] if "__" in line]
    assert len(gaps) == len(handout.gaps) > 0
    assert all(re.sub("_+", word, gap).strip() in ESSAY for gap, word in zip(gaps, answers, strict=False))
    choices = dict(row.cells[1].text.split(") ", 1) for row in document.tables[0].rows)
    assert [choices[answer[0]] for answer in answers[len(gaps) :]] == [meaning for _, meaning in handout.pairs]


@pytest.mark.parametrize("source", [ESSAY, in_cyrillic(ESSAY)], ids=["from Latin", "from Cyrillic"])
@pytest.mark.parametrize(
    ("script", "word", "foreign"), [("latin", "huquqiy", "[а-яёўқғҳ]"), ("cyrillic", "ҳуқуқий", "[a-z]")]
)
def test_all_of_it_is_in_the_teachers_script(source, script, word, foreign, model):
    file, _ = preparing.handout(Study.of(source, model, "jamiyat.txt"), 5, script)
    written = " ".join(docx.Document(io.BytesIO(file)).element.xpath("//w:t/text()")).lower()
    assert word in written and not re.findall(foreign, written)


@pytest.mark.parametrize(
    ("source", "chapter", "title", "opening"),
    [(STORY, None, "Bobomning bog‘i", "Yozgi"), (f"1-bob\n{ESSAY}\n2-bob\n{ESSAY}", 2, "2-bob", "Zamonaviy")],
    ids=["story", "chapter"],
)
def test_a_heading_is_the_title_and_no_paragraph(source, chapter, title, opening, model):
    file, _ = preparing.handout(Study.of(source, model, chapter=chapter), 5, "latin")
    document = docx.Document(io.BytesIO(file))
    first = next(paragraph.text for paragraph in document.paragraphs if paragraph.text.startswith("1."))
    assert (document.core_properties.title, first.split()[1]) == (title, opening)


def test_a_cyrillic_sheet_keeps_formulas_in_latin(model):
    source = f"{ESSAY} Kuch F = ma, bunda m — massa. U 5 m yurdi. Suv H2O, temir Fe, kislotalilik pH bilan yoziladi."
    file, _ = preparing.handout(Study.of(source, model), 7, "cyrillic")
    runs = (run for paragraph in docx.Document(io.BytesIO(file)).paragraphs for run in paragraph.runs)
    printed = "".join(run.text for run in runs if not run.font.superscript)
    assert "Куч F = ma, бунда m — масса. У 5 м юрди. Сув H2O, темир Fe, кислоталилик pH билан" in printed
