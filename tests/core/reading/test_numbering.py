import io

import docx
import pytest
from docx.oxml import parse_xml

from core.reading import read

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)


def text_of(document):
    document.save(file := io.BytesIO())
    return read(file.getvalue()).text


def numbered(paragraphs, formats=("decimal", "upperLetter")):
    """Each paragraph is its list and its depth. List 91 goes on from list 90, and list 92 starts again."""
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{name}"/>'
        f'<w:lvlText w:val="%{depth + 1})"/></w:lvl>'
        for depth, name in enumerate(formats)
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    definitions = document.part.numbering_part.element
    definitions.insert(0, parse_xml(f'<w:abstractNum {NAMESPACES} w:abstractNumId="90">{levels}</w:abstractNum>'))
    for name, more in ((90, ""), (91, ""), (92, restart)):
        definitions.append(
            parse_xml(f'<w:num {NAMESPACES} w:numId="{name}"><w:abstractNumId w:val="90"/>{more}</w:num>')
        )
    for name, depth in paragraphs:
        settings = f'<w:numPr {NAMESPACES}><w:ilvl w:val="{depth}"/><w:numId w:val="{name}"/></w:numPr>'
        document.add_paragraph("so‘z")._p.get_or_add_pPr().append(parse_xml(settings))
    return text_of(document).replace(" so‘z", "").split()


def test_options_start_again_under_each_question():
    assert numbered([(90, 0), (90, 1), (90, 1), (91, 0), (91, 1), (92, 0), (92, 0)]) == "1) A) B) 2) A) 1) 2)".split()


@pytest.mark.parametrize(("name", "fourth"), [("upperRoman", "IV)"), ("russianLower", "г)"), ("bullet", "so‘z")])
def test_formats(name, fourth):
    assert numbered(4 * [(90, 0)], [name])[-1] == fourth


def test_a_list_that_its_style_numbers():
    document = docx.Document()
    for text in ("bir", "ikki"):
        document.add_paragraph(text, style="List Number")
    assert text_of(document) == "1. bir\n2. ikki"


def run(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


@pytest.mark.parametrize(
    ("equation", "typed"),
    [
        (f"<m:f><m:num>{run('x+1')}</m:num><m:den>{run('12')}</m:den></m:f>", "(x+1)/12"),
        (f"{run('2')}<m:f><m:num>{run('1')}</m:num><m:den>{run('3')}</m:den></m:f>", "2 1/3"),
        (f"<m:sSup><m:e><m:d><m:e>{run('a-b')}</m:e></m:d></m:e><m:sup>{run('2')}</m:sup></m:sSup>", "(a-b)^2"),
        (f"<m:rad><m:deg/><m:e>{run('ab')}</m:e></m:rad>", "√(ab)"),
    ],
)
def test_an_equation_is_read_as_it_would_be_typed(equation, typed):
    document = docx.Document()
    document.add_paragraph("Hisoblang:")._p.append(parse_xml(f"<m:oMath {NAMESPACES}>{equation}</m:oMath>"))
    assert text_of(document) == f"Hisoblang: {typed}"
