"""A handout as a Word file, ready to print on A4. It is for pupils, so it is always in Uzbek."""

import io
import re
from collections.abc import Callable
from functools import partial
from itertools import groupby
from string import ascii_uppercase

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from core.lesson.handout import Handout, Run, shuffled
from core.model.level import PRIMARY
from core.text.alphabet import APOSTROPHES
from core.text.transliteration import in_script

_FONT = "Times New Roman"
_GREY = RGBColor(0x66, 0x66, 0x66)
_BLANK = "_" * 14
_INDENT = Cm(0.9)
_LETTERS = {"latin": ascii_uppercase.replace("C", ""), "cyrillic": "АБВГДЕЖЗИК"}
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


def handout_docx(handout: Handout, script: str) -> bytes:
    write = partial(_written, script=script)
    document = _blank_document(Pt(14 if handout.grade <= PRIMARY else 12))
    document.core_properties.title = write(handout.title)[:200]
    document.core_properties.author = document.core_properties.comments = ""
    document.add_paragraph(write(f"Ism-familiya: {_BLANK * 2}     {handout.grade}-sinf     Sana: {_BLANK}"))
    title = handout.title + " (parcha)" * handout.is_excerpt
    document.add_heading(write(title), 1).alignment = WD_ALIGN_PARAGRAPH.CENTER
    for number, runs in enumerate(handout.paragraphs, 1):
        _add_runs(document.add_paragraph() if handout.is_worksheet else _numbered(document, f"{number}."), runs, write)
    if not handout.is_worksheet:
        note = document.add_paragraph().add_run(
            write("Kichik raqamlar shu joygacha nechta so‘z o‘qilganini ko‘rsatadi.")
        )
        note.font.size, note.font.color.rgb, note.italic = Pt(9), _GREY, True
    _add_glossary(document, handout, write)
    answers = [_add_gaps(document, handout, write), _add_pairs(document, handout, write, _LETTERS[script])]
    document.add_heading(write("Javoblar (o‘qituvchi uchun)"), 1).paragraph_format.page_break_before = True
    for number, lines in enumerate(answers, 1):
        document.add_heading(write(f"{number}-mashq"), 2)
        for place, line in enumerate(lines, 1):
            _numbered(document, f"{place}.").add_run(line)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _written(text: str, script: str) -> str:
    parts = _SYMBOL.split(_NOT_IN_XML.sub("", text))
    parts[::2] = [in_script(part, script) for part in parts[::2]]
    return "".join(parts)


def _blank_document(size: Pt) -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    for name, points in (("Normal", size), ("Heading 1", Pt(16)), ("Heading 2", Pt(13))):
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
    for (is_new, count), alike in groupby(runs, lambda run: (run.is_new, run.count)):
        paragraph.add_run(write("".join(run.text for run in alike))).bold = is_new or None
        if count:
            mark = paragraph.add_run(str(count))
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


def _add_pairs(document: Document, handout: Handout, write: Write, letters: str) -> list[str]:
    """Returns the answers."""
    task = "So‘zlarni ma’nosi bilan juftlang" if handout.pairs_are_words else "Gaplarning davomini toping"
    document.add_heading(write(f"2-mashq. {task}"), 2)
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
