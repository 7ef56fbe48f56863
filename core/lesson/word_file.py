"""A handout as a Word file, ready to print on A4. It is for pupils, so it is always in Uzbek."""

import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, groupby
from string import ascii_uppercase

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_BREAK
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from core.grading.cautions import Cautions
from core.lesson.handout import Handout, shuffled
from core.lesson.layout import Run
from core.lesson.own_document import take_out_answer_key
from core.model.level import PRIMARY
from core.text.alphabet import APOSTROPHES
from core.text.transliteration import in_script

_FONT = "Times New Roman"
_GREY = RGBColor(0x66, 0x66, 0x66)
_BLANK = "_" * 14
_INDENT = Cm(0.9)
_LETTERS = {"latin": ascii_uppercase.replace("C", ""), "cyrillic": "АБВГДЕЖЗИК"}
_HEADINGS = {"Heading 1": Pt(16), "Heading 2": Pt(13)}
_LANGUAGES = {"latin": "uz-Latn-UZ", "cyrillic": "uz-Cyrl-UZ"}
_THEMES = {
    "violence": "zo‘ravonlik",
    "crime": "jinoyat",
    "substances": "ichkilik yoki giyohvandlik",
    "sex": "jinsiy mavzu",
    "profanity": "so‘kinish",
    "suicide": "o‘z joniga qasd qilish",
}
_ROW = re.compile(r"\|[^|]*\|.*\|")  # of a Markdown table
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
# What stays in Latin letters on a Cyrillic sheet.
_SYMBOL = re.compile(
    rf"""(?x)(?<![A-Za-z{APOSTROPHES}-])(
        [A-Z][A-Za-z]{{0,5}}[\d₀-₉][A-Za-z\d₀-₉]{{0,9}} | [a-z][A-Z]  # H2O, pH
        | Fe|Cu|Zn|Mg|Ag|Au|Hg|Pb|Mn|Br|Cr|Sn
        | (?<!\d\ )[b-np-tv-z] | [B-NP-TV-Z](?!\.\ ?[A-Z]) | [Aa](?=\))  # a variable, but no unit and no initial
        | [A-Za-z]{{1,2}}(?=\ ?[=+]) | (?<=[=+]\ )[A-Za-z]{{1,2}}
    )(?![A-Za-z{APOSTROPHES}-])"""
)

Write = Callable[[str], str]


def handout_docx(handout: Handout, script: str, own: Document | None = None) -> bytes:
    """`own` is the teacher's document. It takes the place of our print of the text, and our pages follow it."""
    write = partial(_written, script=script)
    document = own or _blank_document(Pt(14 if handout.grade <= PRIMARY else 12))
    own_key = take_out_answer_key(own) if own else []
    if own:
        _add_missing_headings(own)
        own.add_paragraph().add_run().add_break(WD_BREAK.PAGE)
    else:
        _add_text(document, handout, write)
    _add_glossary(document, handout, write)
    answers = [_add_gaps(document, handout, write)] if handout.gaps else []
    if len(handout.pairs) > 1:
        answers.append(_add_pairs(document, handout, write, _LETTERS[script], len(answers) + 1))
    last = document.add_heading(write("Javoblar (o‘qituvchi uchun)"), 1)
    last.paragraph_format.page_break_before = True
    for warning in _warnings(handout.cautions):
        last = document.add_paragraph()
        last.add_run(write(warning)).bold = True
    for block in reversed(own_key):
        last._p.addnext(block)
    if handout.answer_key and not own:
        document.add_paragraph(write(handout.answer_key))
    for number, lines in enumerate(answers, 1):
        document.add_heading(write(f"{number}-mashq"), 2)
        for place, line in enumerate(lines, 1):
            _numbered(document, f"{place}.").add_run(line)
    _set_language(document, script)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _warnings(cautions: Cautions) -> Iterator[str]:
    """The file is passed on without the message that it came with."""
    if cautions.adults_only:
        yield "Diqqat: bu asar faqat kattalar uchun, maktab o‘quvchilariga mos emas."
    elif not cautions.fit.is_within_reach:
        yield f"Diqqat: bu matn {cautions.grade}-sinf uchun hali erta."
    if cautions.themes:
        yield f"Avval o‘zingiz o‘qib chiqing. Undagi mavzular: {', '.join(_THEMES[each] for each in cautions.themes)}."


def _add_text(document: Document, handout: Handout, write: Write) -> None:
    document.core_properties.title = write(handout.title)[:200]
    document.core_properties.author = document.core_properties.comments = ""
    document.add_paragraph(write(f"Ism-familiya: {_BLANK * 2}     {handout.grade}-sinf     Sana: {_BLANK}"))
    title = handout.title + " (parcha)" * handout.is_excerpt
    document.add_heading(write(title), 1).alignment = WD_ALIGN_PARAGRAPH.CENTER
    numbers = count(1)
    for is_a_table, paragraphs in groupby(handout.paragraphs, lambda runs: all(map(_ROW.fullmatch, _lines(runs)))):
        if is_a_table:
            _add_table(document, [write(line)[1:-1].split("|") for runs in paragraphs for line in _lines(runs)])
        for runs in () if is_a_table else paragraphs:
            own = document.add_paragraph() if handout.is_worksheet else _numbered(document, f"{next(numbers)}.")
            _add_runs(own, runs, write)
    if not handout.is_worksheet:
        note = document.add_paragraph().add_run(
            write("Kichik raqamlar shu joygacha nechta so‘z o‘qilganini ko‘rsatadi.")
        )
        note.font.size, note.font.color.rgb, note.italic = Pt(9), _GREY, True


def _lines(runs: list[Run]) -> list[str]:
    return [line.strip() for line in "".join(run.text for run in runs).strip().split("\n")]


def _add_table(document: Document, rows: list[list[str]]) -> None:
    table = document.add_table(0, max(map(len, rows)), "Table Grid")
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=False):
            cell.text = text.strip()
    document.add_paragraph()


def _add_missing_headings(document: Document) -> None:
    """Word saves only the styles that a document uses."""
    for name, size in _HEADINGS.items():
        if name not in document.styles:
            style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=True)
            style.font.size, style.font.bold, style.paragraph_format.keep_with_next = size, True, True


def _set_language(document: Document, script: str) -> None:
    """Or Word would underline every word as a slip of English."""
    document.core_properties.language = _LANGUAGES[script]
    for language in document.styles.element.xpath("w:docDefaults//w:lang"):
        language.set(qn("w:val"), _LANGUAGES[script])


def _written(text: str, script: str) -> str:
    parts = _SYMBOL.split(_NOT_IN_XML.sub("", text))
    parts[::2] = [in_script(part, script) for part in parts[::2]]
    return "".join(parts)


def _blank_document(size: Pt) -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    for name, points in {"Normal": size, **_HEADINGS}.items():
        style = document.styles[name]
        style.element.get_or_add_rPr().get_or_add_rFonts().attrib.clear()  # the theme's fonts would win over ours
        style.font.name, style.font.size, style.font.color.rgb = _FONT, points, RGBColor(0, 0, 0)
        style.paragraph_format.space_after = Pt(5)
    return document


def _numbered(document: Document, label: str) -> Paragraph:
    paragraph = document.add_paragraph()
    paragraph.paragraph_format.left_indent, paragraph.paragraph_format.first_line_indent = _INDENT, -_INDENT
    paragraph.paragraph_format.tab_stops.add_tab_stop(_INDENT)
    paragraph.add_run(f"{label}\t").font.color.rgb = _GREY
    return paragraph


def _add_runs(paragraph: Paragraph, runs: list[Run], write: Write) -> None:
    for (is_new, words, is_foreign), alike in groupby(runs, lambda run: (run.is_new, run.count, run.is_foreign)):
        text = "".join(run.text for run in alike)
        paragraph.add_run(_NOT_IN_XML.sub("", text) if is_foreign else write(text)).bold = is_new or None
        if words:
            mark = paragraph.add_run(str(words))
            mark.font.superscript, mark.font.color.rgb = True, _GREY


def _add_glossary(document: Document, handout: Handout, write: Write) -> None:
    if handout.glossary:
        document.add_heading(write("Lug‘at"), 2)
    for word, meaning in handout.glossary:
        paragraph = document.add_paragraph()
        paragraph.paragraph_format.space_after = Pt(1)
        paragraph.add_run(write(word)).bold = True
        paragraph.add_run(f" — {write(meaning) or _BLANK * 3}")


def _add_gaps(document: Document, handout: Handout, write: Write) -> list[str]:
    """Returns the answers."""
    document.add_heading(write("1-mashq. Bo‘sh o‘rinlarga mos so‘zni qo‘ying"), 2)
    bank = document.add_paragraph()
    bank.add_run(
        write(", ".join(handout.gaps[place].word.lower() for place in shuffled(len(handout.gaps))))
    ).italic = True
    bank.paragraph_format.keep_with_next = True
    for number, gap in enumerate(handout.gaps, 1):
        _numbered(document, f"{number}.").add_run(write(gap.before + _BLANK + gap.after))
    return [write(gap.word) for gap in handout.gaps]


def _add_pairs(document: Document, handout: Handout, write: Write, letters: str, number: int) -> list[str]:
    """Returns the answers."""
    task = "So‘zlarni ma’nosi bilan juftlang" if handout.pairs_are_words else "Gaplarning davomini toping"
    document.add_heading(write(f"{number}-mashq. {task}"), 2)
    order, table = shuffled(len(handout.pairs)), document.add_table(0, 2)
    widths = (Cm(5.5), Cm(11.5)) if handout.pairs_are_words else (Cm(8.5), Cm(8.5))
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    for place, (left, _) in enumerate(handout.pairs):
        texts = f"{place + 1}. {write(left)}  ____", f"{letters[place]}) {write(handout.pairs[order[place]][1])}"
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
            cell.paragraphs[0].paragraph_format.keep_with_next = True
    return [
        f"{letters[order.index(place)]}) {write(left)} — {write(right)}"
        for place, (left, right) in enumerate(handout.pairs)
    ]
