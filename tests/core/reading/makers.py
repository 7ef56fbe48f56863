"""Files of every format, made from text. A line of the text becomes a paragraph."""

import shutil
import struct
import textwrap
from email.message import EmailMessage
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import matplotlib
import pytest
from PIL import Image, ImageDraw, ImageFont

from core.errors import Refusal
from core.reading import read

LATIN = """\
Qishlog‘imiz chetida katta o‘rik bog‘i bor. Bahorda daraxtlar oppoq gullaydi, asalarilar tinmay uchadi.
Bobom har kuni ertalab ariqdan suv ochadi. Men unga yordam beraman va yosh ko‘chatlarning tagini yumshataman.
Yozda mevalar pishganda qo‘shnilarni hasharga chaqiramiz. Kechqurun hamma supada o‘tirib choy ichadi.
Buvim esa bolalarga qadimgi ertaklarni aytib beradi, biz yulduzlarga qarab uxlab qolamiz."""
CYRILLIC = """\
Қишлоғимиз четида катта ўрик боғи бор. Баҳорда дарахтлар оппоқ гуллайди, асаларилар тинмай учади.
Бобом ҳар куни эрталаб ариқдан сув очади. Мен унга ёрдам бераман ва ёш кўчатларнинг тагини юмшатаман.
Ёзда мевалар пишганда қўшниларни ҳашарга чақирамиз. Кечқурун ҳамма супада ўтириб чой ичади.
Бувим эса болаларга қадимги эртакларни айтиб беради, биз юлдузларга қараб ухлаб қоламиз."""

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")


def refusal(data):
    """The reason for which `read` refuses a file."""
    with pytest.raises(Refusal) as caught:
        read(data)
    return caught.value.reason


def zipped(files, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def added(package, files):
    with ZipFile(BytesIO(package)) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | files)


def paragraphs(text, template="<p>{}</p>"):
    return "\n".join(template.format(escape(line)) for line in text.splitlines())


def html(text, encoding="utf-8", declared=True):
    meta = f'<meta charset="{encoding}">' if declared else ""
    page = f"<!DOCTYPE html><html><head>{meta}<title>Sayt</title></head><body>{paragraphs(text)}</body></html>"
    return page.encode(encoding, "xmlcharrefreplace")


def web_archive(text):
    message = EmailMessage()
    message["MIME-Version"] = "1.0"
    message.add_related(html(text).decode(), subtype="html", cte="quoted-printable")
    return message.as_bytes()


def fb2(text, encoding="utf-8"):
    return f"""<?xml version="1.0" encoding="{encoding}"?>
<FictionBook xmlns="http://www.gribuser.ru/xml/fictionbook/2.0">
<description><title-info><annotation><p>Kitob haqida</p></annotation></title-info></description>
<body><section>{paragraphs(text)}</section></body>
<binary id="cover" content-type="image/png">{"iVBORw0KGgoAAAAN" * 500}</binary>
</FictionBook>""".encode(encoding, "xmlcharrefreplace")


def docx(text):
    return docx_of(paragraphs(text, '<w:p><w:r><w:t xml:space="preserve">{}</w:t></w:r></w:p>'))


def docx_of(body, doctype=""):
    """A DOCX with this WordprocessingML as its body."""
    schemas = "http://schemas.openxmlformats.org"
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            '<Override PartName="/word/document.xml" ContentType="application/'
            'vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
            "_rels/.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships"><Relationship Id="r1" '
            f'Type="{schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
            "</Relationships>",
            "word/document.xml": f'{doctype}<w:document xmlns:w="{schemas}/wordprocessingml/2006/main" '
            f'xmlns:v="urn:schemas-microsoft-com:vml"><w:body>{body}</w:body></w:document>',
        }
    )


def pptx(text):
    """A slide for each line. They are named against the order of the show."""
    schemas, lines = "http://schemas.openxmlformats.org", text.splitlines()
    related = f"{schemas}/officeDocument/2006/relationships"
    spaces = f'xmlns:p="{schemas}/presentationml/2006/main" xmlns:a="{schemas}/drawingml/2006/main" xmlns:r="{related}"'
    numbers = range(len(lines), 0, -1)

    def relations(kind, targets):
        links = "".join(f'<Relationship Id="r{n}" Type="{related}/{kind}" Target="{to}"/>' for n, to in targets.items())
        return f'<Relationships xmlns="{schemas}/package/2006/relationships">{links}</Relationships>'

    show = "".join(f'<p:sldId id="{256 + n}" r:id="r{n}"/>' for n in numbers)
    slides = {
        f"ppt/slides/slide{n}.xml": f"<p:sld {spaces}><p:cSld><p:spTree><p:sp><p:txBody>"
        f"<a:p><a:r><a:t>{escape(line)}</a:t></a:r></a:p></p:txBody></p:sp></p:spTree></p:cSld></p:sld>"
        for n, line in zip(numbers, lines, strict=True)
    }
    files = {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": relations("officeDocument", {1: "ppt/presentation.xml"}),
        "ppt/presentation.xml": f"<p:presentation {spaces}><p:sldIdLst>{show}</p:sldIdLst></p:presentation>",
        "ppt/_rels/presentation.xml.rels": relations("slide", {n: f"slides/slide{n}.xml" for n in numbers}),
    }
    return zipped(files | slides)


def odp(text):
    slide = (
        '<page xmlns="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0">'
        "<frame><text-box><text:p>{}</text:p></text-box></frame></page>"
    )
    return odt(text, "presentation", paragraph=slide)


def odt(text, kind="text", manifest="", paragraph="<text:p>{}</text:p>"):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{urn}:manifest:1.0">'
            f'<manifest:file-entry manifest:full-path="content.xml">{manifest}</manifest:file-entry>'
            "</manifest:manifest>",
            "content.xml": f'<office:document-content xmlns:office="{urn}:office:1.0" xmlns:text="{urn}:text:1.0">'
            f"<office:body><office:{kind}>{paragraphs(text, paragraph)}</office:{kind}></office:body>"
            "</office:document-content>",
        }
    )


def epub(text, extra=None):
    """Two chapters, which are named and stored against their reading order."""
    first, _, rest = text.partition("\n")
    chapter = '<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Bob</title></head><body>{}</body></html>'
    items = "".join(f'<item id="{name}" href="{name}.xhtml" media-type="application/xhtml+xml"/>' for name in "ab")
    files = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
        '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>',
        "book.opf": f'<package xmlns="http://www.idpf.org/2007/opf"><metadata/><manifest>{items}</manifest>'
        '<spine><itemref idref="b"/><itemref idref="a"/></spine></package>',
        "a.xhtml": chapter.format(paragraphs(rest)),
        "b.xhtml": chapter.format(paragraphs(first)),
    }
    return zipped(files | (extra or {}))


def rtf(text):
    """As Word writes it: bytes of cp1251 where that has the letter, and Unicode escapes where not."""

    def spell(letter):
        if letter.isascii():
            return {"\n": "\\par\n", "\\": r"\\", "{": r"\{", "}": r"\}"}.get(letter, letter)
        byte = letter.encode("cp1251", "ignore")
        return rf"\'{byte.hex()}" if byte else rf"\u{ord(letter)}?"

    return (r"{\rtf1\ansi\ansicpg1251{\fonttbl{\f0\fcharset204 Arial;}}\f0 " + "".join(map(spell, text)) + "}").encode()


def doc(text, encrypted=False):
    """Word 97: a header that points at a table of one piece of UTF-16 text."""
    body = (text.replace("\n", "\r") + "\r").encode("utf-16-le")
    pieces = struct.pack("<BIIIHIH", 2, 16, 0, len(body) // 2, 0, 1024, 0)
    header = bytearray(1024)
    struct.pack_into("<HH6xH", header, 0, 0xA5EC, 0xC1, 0x0104 if encrypted else 0x0004)
    struct.pack_into("<H28xH12xI72xH", header, 32, 14, 22, len(body) // 2, 93)
    struct.pack_into("<II", header, 0x1A2, 0, len(pieces))
    return ole({"WordDocument": bytes(header) + body, "0Table": pieces})


def ole(streams):
    """A compound file of up to three streams, given in descending order of their names' length."""
    size, end, free = 512, 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, left, child, start, length):
        fields = name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, left, free, child, start, length
        return struct.pack("<64sHBBIII36xIQ", *fields)

    directory, chain, sectors = entry("Root Entry", 5, free, 1, end, 0), [end], b""
    for number, (name, content) in enumerate(streams.items(), 1):
        count = max(8, len(content) // size + 1)  # A shorter stream would belong in the mini stream.
        directory += entry(name, 2, number + 1 if number < len(streams) else free, free, len(chain), count * size)
        chain += [*range(len(chain) + 1, len(chain) + count), end]
        sectors += content.ljust(count * size, b"\0")
    tables = range(len(chain), len(chain) + len(chain) // 127 + 1)
    chain += [0xFFFFFFFD] * len(tables)
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        f"<16x5H10x8I{len(tables)}I", 62, 3, 0xFFFE, 9, 6, len(tables), 0, 0, 4096, end, 0, end, 0, *tables
    )
    table = struct.pack(f"<{len(chain)}I", *chain).ljust(len(tables) * size, b"\xff")
    return header.ljust(size, b"\xff") + directory.ljust(size, b"\0") + sectors + table


def wrap(text, width):
    return [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, width, break_on_hyphens=False)]


def pdf(text):
    """A typed PDF. A page ends at a form feed, or when it is full."""
    parts = [wrap(part, 80) for part in text.split("\f")]
    pages = [lines[start : start + 50] for lines in parts for start in range(0, len(lines) or 1, 50)]
    return pdf_of([[(0, row, line) for row, line in enumerate(page)] for page in pages])


def pdf_of(pages, picture=None, locked=False, turned=False, only_on_empty=False):
    """Each page is a list of (column, row, text), drawn in that order, over the picture if there is one."""
    letters = sorted({letter for page in pages for *_, text in page for letter in text} - set(map(chr, range(128))))
    codes = {chr(code): code for code in range(32, 127)} | {letter: 128 + i for i, letter in enumerate(letters)}

    def stream(content, fields=""):
        return f"<<{fields}/Length {len(content)}>>\nstream\n{content}\nendstream"

    def draw(column, row, text):
        string = bytes(codes.get(letter, 32) for letter in text).hex()
        return f"BT /F 10 Tf {50 + 6 * column} {800 - 14 * row} Td <{string}> Tj ET\n"

    pairs = "".join(f"1 beginbfchar <{code:02x}> <{ord(letter):04x}> endbfchar\n" for letter, code in codes.items())
    image = picture or Image.new("L", (1, 1))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(f'{6 + 2 * i} 0 R' for i in range(len(pages)))}]>>",
        f"<</Type/Font/Subtype/Type1/BaseFont/Courier/FirstChar 0/LastChar 255/Widths[{'600 ' * 256}]/ToUnicode 4 0 R"
        f"/Encoding<</Differences[128{'/o' * 128}]>>>>",
        stream(f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{pairs}endcmap"),
        stream(
            saved(image, "JPEG").decode("latin-1"),
            f"/Subtype/Image/Width {image.width}/Height {image.height}"
            "/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode",
        ),
    ]
    height = 595 * image.height // image.width
    background = f"q 595 0 0 {height} 0 {780 - height} cm /I Do Q\n" if picture else ""
    for page in pages:
        behind = "" if page and only_on_empty else background
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F 3 0 R>>/XObject<</I 5 0 R>>>>>>",
            stream("0 1 -1 0 850 0 cm\n" * turned + behind + "".join(draw(*run) for run in page)),
        ]
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]" * locked
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{lock}>>\nstartxref\n{len(file)}\n%%EOF\n"
    return (file + table + trailer).encode("latin-1")


def page_image(text):
    font = ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSerif.ttf"), 22)
    lines = wrap(text, 60)
    image = Image.new("L", (960, 100 + 32 * len(lines)), "white")
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((50, 50 + 32 * row), line, font=font)
    return image


def saved(image, kind, **options):
    buffer = BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def photo(text):
    return saved(page_image(text), "JPEG", quality=85)


def scan(text, pages=1, watermark=""):
    """A PDF whose every page is a picture of the text."""
    return pdf_of([[(0, 0, watermark)]] * pages, picture=page_image(text))


def partly_scanned(typed, scanned, pictures):
    """A typed page for each line of one text, then pages that are pictures of the other."""
    pages = [[(0, row, part) for row, part in enumerate(wrap(line, 80))] for line in typed.splitlines()]
    return pdf_of(pages + [[]] * pictures, picture=page_image(scanned), only_on_empty=True)
