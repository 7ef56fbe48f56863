import pytest

from core.reading import read
from tests.core.reading import makers
from tests.core.reading.makers import CYRILLIC, LATIN

LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


@pytest.mark.parametrize("make", [makers.html, makers.fb2])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1251", "koi8-r", "cp866", "iso-8859-1"])
def test_declared_encoding(make, encoding):
    assert read(make(CYRILLIC, encoding)).text == CYRILLIC


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251"])
def test_html_without_a_declaration(encoding):
    assert read(makers.html(CYRILLIC, encoding, declared=False)).text == CYRILLIC


@pytest.mark.parametrize("make", [makers.html, makers.fb2])
def test_saved_again_as_utf8(make):
    assert read(make(CYRILLIC).replace(b"utf-8", b"windows-1251")).text == CYRILLIC


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<p><b>K</b>itob <i>o&#8216;qi</i>dim<p>Yana", "Kitob o‘qidim\nYana"),
        ("<div>bir\r\n   ikki<br>uch</div>", "bir ikki\nuch"),
        ("<pre>bir\nikki</pre>", "bir\nikki"),
        ("<table><tr><td>olma<td>anor</table>", "olma\nanor"),
        ("<script>a = '<p>'</script><style>p {}</style><!-- izoh -->olma", "olma"),
        ("Sarlavha<br>bir<br>ikki<br>uch", "Sarlavha\nbir\nikki\nuch"),
        ("<html><body>bir</body></html><p>ikki", "bir\nikki"),
        pytest.param("<font size=2>bir " * 3000, "bir " * 2999 + "bir", id="unclosed tags"),
        ("<Sarlavha>\nMatnda <p> tegi bor", "<Sarlavha>\nMatnda <p> tegi bor"),
    ],
)
def test_html(page, text):
    assert read(page.encode()).text == text


@pytest.mark.parametrize("mistake", [b"&nbsp;", b" & ", b"<br>", b"\x01"])
def test_fb2_with_a_mistake(mistake):
    text = read(makers.fb2(LATIN).replace(b"Bobom", b"Bobom " + mistake)).text
    assert text.endswith("uxlab qolamiz.")
    assert "Bobom" in text.split()


@pytest.mark.parametrize(
    "make",
    [
        lambda doctype: f"{doctype}<FictionBook><body><p>olma</p><p>&e10;</p></body></FictionBook>".encode(),
        lambda doctype: f"{doctype}<html><body><p>olma</p><p>&e10;</p></body></html>".encode(),
        lambda doctype: makers.docx_of("<w:p><w:r><w:t>olma &e10;</w:t></w:r></w:p>", doctype),
    ],
    ids=["fb2", "html", "docx"],
)
@pytest.mark.parametrize("entities", [LAUGHS, '<!ENTITY e10 SYSTEM "URI">'], ids=["nested", "external"])
def test_entities_are_not_followed(make, entities, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("maxfiy")
    text = read(make(f"<!DOCTYPE x [{entities.replace('URI', secret.as_uri())}]>")).text
    assert "olma" in text
    assert "maxfiy" not in text
    assert len(text) < 1_000_000
