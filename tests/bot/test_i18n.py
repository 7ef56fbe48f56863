import re
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from bot.i18n import LANGUAGES, LOCALES, Translator
from core.errors import MESSAGES, Reason

ROOT = Path(__file__).parents[2]


def skeleton(message):
    """What a translation must keep: fields, tags and commands."""
    return sorted(re.findall(r"\{\w+\}|</?\w+>|(?<![\w}<])/[a-z]+", message))


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_every_catalogue_is_complete(language):
    used = {found[2] for found in extract_from_dir(ROOT / "bot", keywords=DEFAULT_KEYWORDS)} | set(MESSAGES.values())
    with (LOCALES / f"{language}.po").open("rb") as file:
        translated = {message.id: message.string for message in read_po(file) if message.id and not message.fuzzy}
    assert translated.keys() == used
    for source, text in translated.items():
        forms, model = (text, source[1]) if isinstance(source, tuple) else ([text], source)
        assert all(form and skeleton(form) == skeleton(model) for form in forms), source


def test_russian_has_three_plural_forms():
    words = [Translator("ru").ngettext("{count} word", "{count} words", count) for count in (21, 3, 11)]
    assert words == ["21 слово", "3 слова", "11 слов"]


def test_every_refusal_has_a_message():
    assert MESSAGES.keys() == set(Reason)


def test_fields_are_escaped():
    assert Translator("uz")("• {word}", word="<b>&") == "• &lt;b&gt;&amp;"
