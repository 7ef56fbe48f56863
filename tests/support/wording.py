"""Replies are known by the start of their English source, so that a better translation breaks no test."""

import re
from functools import cache

from babel.messages.pofile import read_po

from bot.i18n import LOCALES


@cache
def _uzbek():
    with (LOCALES / "uz.po").open("rb") as file:
        entries = [
            (each.id[0], each.string[0]) if each.pluralizable else (each.id, each.string) for each in read_po(file)
        ]
    return {_untagged(source): _untagged(text) for source, text in entries if source}


def _untagged(message):
    return re.sub(r"</?\w+>", "", message)


def says(reply, source, **fields):
    """Whether the reply holds the Uzbek of the one message that starts so, but for its emoji."""
    exact = [text for key, text in _uzbek().items() if source in (key, re.sub(r"^\W+", "", key))]
    [message] = exact or [text for key, text in _uzbek().items() if re.sub(r"^\W+", "", key).startswith(source)]
    parts = re.split(r"\{(\w+)\}", message)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = [rf"(?<!\d){re.escape(str(fields[name]))}(?!\d)" if name in fields else ".*" for name in parts[1::2]]
    text = getattr(reply, "text", reply)
    is_for_them = "{whom}" not in message or "grade" not in fields or says(text, "for grade {grade}", **fields)
    return bool(re.search("".join(parts), text)) and is_for_them
