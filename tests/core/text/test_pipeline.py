import ast
import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core.digest import Digest
from core.errors import Reason, Refusal
from core.evaluation.rewriting import in_cyrillic
from core.limits import MAX_WORDS
from core.text.alphabet import ACCENTED, APOSTROPHES, CYRILLIC
from core.text.legibility import legibility
from core.text.lemmas import lemma
from core.text.pipeline import parse
from core.text.sentences import sentence_starts
from tests.support.texts import ESSAY, STORY

WORDS = sorted({word for word in parse(STORY + " " + ESSAY).words() if len(word) > 2 and "ts" not in word})
prose = st.lists(st.sampled_from(WORDS), max_size=40)
mess = st.text("abgohs" + CYRILLIC + ACCENTED + APOSTROPHES + '\n\f -\xad?4*".0@\u0306\ud800😀', max_size=80)


@given(st.text() | mess)
def test_any_string_gives_clean_words_at_rising_positions(source):
    text = parse(source)
    assert all(re.fullmatch(r"[a-z|][a-z|‘]*", word) for word in text.words())
    edges = [edge for word in zip(text.starts, text.ends, strict=True) for edge in word]
    assert edges == sorted(edges) and all(0 <= edge <= len(text.source) for edge in edges)
    assert len(Digest.of(text)) == len(text.ids) >= len(sentence_starts(text))
    assert all(map(lemma, text.words()))
    assert 0 <= legibility(text) <= 1


@given(
    prose, st.sampled_from([str, str.upper, str.title, in_cyrillic]), st.sampled_from([" ", "\n", "\r\n", "\t", ", "])
)
def test_case_script_and_spacing_change_no_word(words, rewrite, space):
    assert parse(rewrite(space.join(words))).words() == words


@given(prose, st.sampled_from(APOSTROPHES), st.integers(25, 90))
def test_apostrophes_and_wrapping_change_no_word(words, mark, width):
    assert parse(textwrap.fill(" ".join(words), width).replace("‘", mark)).words() == words


@given(st.sampled_from(WORDS), st.integers(1, 2), st.sampled_from(["\xad", "-\n", "\xad\n", "-\r\n", "\u200b"]))
def test_a_word_may_be_broken_anywhere(word, place, mark):
    assert parse(word[:place] + mark + word[place:]).words() == [word]


def test_too_many_words_are_refused():
    with pytest.raises(Refusal) as refused:
        parse("u " * (MAX_WORDS + 1))
    assert refused.value.reason is Reason.TOO_MANY_WORDS


@pytest.mark.parametrize(
    "link",
    ["https://maktab.example/dars_1?bet=2&til=uz", "maktab.uz/dars/kitob", "![rasm](rasmlar/olma.png)", "#ertak"],
)
def test_a_link_is_no_word(link):
    assert parse(f"Bugun {link} darsda o‘qidik").words() == ["bugun", "darsda", "o‘qidik"]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (".".join(filter(None, [getattr(node, "module", None), name.name])) for name in node.names)


def test_the_row_format_stays_inside_its_package():
    root = Path(core.__file__).parents[1]
    paths = [path for package in ("core", "bot", "sinf") for path in (root / package).rglob("*.py")]
    knowing = [path for path in paths if any(f"{name}.".startswith("core.text.words.") for name in imported_by(path))]
    assert {path.parent.relative_to(root).as_posix() for path in knowing} == {"core/text"}
