import pytest

from core.errors import Reason
from core.reading import read
from tests.core.reading import makers
from tests.core.reading.makers import CYRILLIC, LATIN, refusal


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def field(code, shown):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{mark('separate')}{run(shown)}{mark('end')}"


OLMA, ANOR = paragraph(run("olma")), paragraph(run("anor"))
BOX = f"<w:r><w:pict><v:shape><v:textbox><w:txbxContent>{ANOR}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>"
BODIES = {
    "table": f"<w:tbl><w:tr><w:tc>{OLMA}</w:tc><w:tc>{ANOR}</w:tc></w:tr></w:tbl>",
    "text box": paragraph(run("olma"), BOX),
    "line break": paragraph(run("olma"), "<w:r><w:br/></w:r>", run("anor")),
    "split word": paragraph(run("ol"), "<w:r><w:rPr><w:b/></w:rPr><w:t>ma</w:t></w:r>") + ANOR,
    "field": OLMA + paragraph(field('HYPERLINK "kitob.html"', "anor")),
    "text box stored twice": paragraph(
        run("olma"),
        f'<AlternateContent xmlns="urn:mc"><Choice>{BOX}</Choice><Fallback>{BOX}</Fallback></AlternateContent>',
    ),
    "moved": OLMA + paragraph(f"<w:moveFrom>{run('anor')}</w:moveFrom><w:moveTo>{run('anor')}</w:moveTo>"),
    "changes": OLMA + paragraph(f"<w:del><w:r><w:delText>nok</w:delText></w:r></w:del><w:ins>{run('anor')}</w:ins>"),
}


LOCKED = {
    "docx": makers.ole({"EncryptedPackage": b"", "EncryptionInfo": b""}),
    "doc": makers.doc(LATIN, encrypted=True),
    "odt": makers.odt(LATIN, manifest="<manifest:encryption-data/>"),
}
FOREIGN = {
    "ods": makers.odt(LATIN, kind="spreadsheet"),
    "xls": makers.ole({"Workbook": b""}),
    "xlsx": makers.zipped({"[Content_Types].xml": "<Types/>", "xl/workbook.xml": "<workbook/>"}),
}


@pytest.mark.parametrize("case", BODIES)
def test_docx(case):
    assert read(makers.docx_of(BODIES[case])).text == "olma\nanor"


def test_a_docx_has_its_notes_after_its_body():
    link = '<Relationship Type="x/footnotes" Target="n.xml"/>'
    parts = {
        "word/_rels/document.xml.rels": f"<Relationships>{link}</Relationships>",
        "word/n.xml": f'<w:footnotes xmlns:w="urn:w"><w:footnote>{ANOR}</w:footnote></w:footnotes>',
    }
    assert read(makers.added(makers.docx_of(OLMA), parts)).text == "olma\nanor"


@pytest.mark.parametrize("case", LOCKED)
def test_encrypted(case):
    assert refusal(LOCKED[case]) == Reason.ENCRYPTED


@pytest.mark.parametrize("case", FOREIGN)
def test_sheets(case):
    assert refusal(FOREIGN[case]) == Reason.UNSUPPORTED


@pytest.mark.parametrize("text", [LATIN, CYRILLIC], ids=["latin", "cyrillic"])
@pytest.mark.parametrize("make", [makers.pptx, makers.odp])
def test_slides_are_read_in_the_order_of_the_show(make, text):
    assert read(make(text)).text == text


def test_a_web_page_inside_a_docx():
    assert read(makers.added(makers.docx(""), {"word/page.html": makers.html(LATIN)})).text == LATIN


def test_a_web_archive_saved_as_doc():
    assert read(makers.web_archive(CYRILLIC)).text == CYRILLIC
