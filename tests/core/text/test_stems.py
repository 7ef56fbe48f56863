import pytest

from core.text.pipeline import parse
from core.text.stems import stems


def distinct_stems(forms):
    return len(set(stems(parse(forms).vocabulary).tolist()))


@pytest.mark.parametrize(
    "forms",
    [
        "daftar daftarlar daftarimizdan daftarning",
        "qishloq qishlog‘i qishloqqa қишлоқларда",
        "tushundi tushunmadi tushungan tushunmoqchi tushunib",
    ],
)
def test_forms_share_a_stem(forms):
    assert distinct_stems(forms) == 1


def test_other_words_do_not():
    assert distinct_stems("kitob maktab daraxt qishloq") == 4
