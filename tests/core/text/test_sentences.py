import pytest

from core.text.pipeline import parse
from core.text.sentences import sentence_starts


@pytest.mark.parametrize(
    ("source", "openers"),
    [
        ("Bahor keldi. Gullar ochildi! Qushlar qani? Kelishadi… Albatta.", "bahor gullar qushlar kelishadi albatta"),
        ("Buni A. S. Valiyev va Sh. Karimov yozgan. Keyin ketdi.", "buni keyin"),
        ("Shahar mil. avv. V asrda qurilgan. Uzunligi 3.5 Km bo‘lgan.", "shahar uzunligi"),
        ("— Keldingmi? — dedi u. — Ha.", "keldingmi ha"),
        ("Kerakli narsalar:\n1) qalam\n2) daftar\n• chizg‘ich", "kerakli qalam daftar chizg‘ich"),
        ("Tong otdi-yu,\nQuyosh kuldi,\nBog‘lar yana\nGulga to‘ldi", "tong quyosh bog‘lar gulga"),
        (
            "Biz uzoq yo‘l yurib\nToshkent shahriga yetib keldik va\nmehmonxonaga joylashib olib\ndam oldik hamma",
            "biz",
        ),
        ("Qachon?\n+ qor erigan paytda\n- barg to‘kilgan paytda\n\nQayerda ekiladi?", "qachon qor barg qayerda"),
        ("Qo‘shin yo‘lga chiqdi. 1402-yili jang bo‘ldi.", "qo‘shin yili"),
        ("bahor keldi. gullar ochildi.", "bahor gullar"),
    ],
)
def test_sentences(source, openers):
    text = parse(source)
    assert [text.words()[first] for first in sentence_starts(text)] == openers.split()
