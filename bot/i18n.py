"""The four languages. English is the source; the others are gettext catalogues in `locales/`."""

from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from markupsafe import Markup

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = {"uz": "O‘zbekcha", "uz_Cyrl": "Ўзбекча", "ru": "Русский", "en": "English"}
DEFAULT_LANGUAGE = "uz"


class Translator:
    """Call it as `_`. The result is Telegram HTML, and whatever fills a field is escaped."""

    def __init__(self, language: str) -> None:
        self.script = "cyrillic" if language in ("uz_Cyrl", "ru") else "latin"
        self.decimal_comma = language != "en"
        self._messages = _catalogue(language)

    def __call__(self, message: str, /, **fields: object) -> Markup:
        return Markup(self._messages.get(message) or message).format(**fields)

    def number(self, value: float, decimals: int = 0) -> str:
        written = f"{value:,.{decimals}f}"
        return written.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",") if self.decimal_comma else written


@cache
def _catalogue(language: str) -> dict[str, str]:
    if language == "en":
        return {}
    with (LOCALES / f"{language}.po").open("rb") as file:
        return {str(message.id): str(message.string) for message in read_po(file)}
