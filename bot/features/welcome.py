"""/start, /help and the choice of language."""

from dataclasses import replace

from bot.chat import Keyboard
from bot.features.verdicts import grade_text
from bot.i18n import LANGUAGES, Translator
from bot.menus import set_menu_for
from bot.request import Request
from bot.routes import button, command
from bot.store import users
from core import resources
from core.translatable import N_

_LANGUAGE_BUTTONS = [(name, f"language:{code}") for code, name in LANGUAGES.items()]
_LANGUAGE_KEYBOARD: Keyboard = [_LANGUAGE_BUTTONS[:2], _LANGUAGE_BUTTONS[2:]]


@command("start", N_("Start"))
async def start(request: Request, _rest: str) -> None:
    await _introduce(request, _LANGUAGE_KEYBOARD)


@command("help", N_("How to use the bot"))
async def help_(request: Request, _rest: str) -> None:
    await _introduce(request, [])


async def _introduce(request: Request, more_buttons: Keyboard) -> None:
    _ = request.translator
    text = _(
        "Hello! I tell you which school grade an Uzbek text suits.\n\n"
        "📄 Send a text, a book (PDF, Word, EPUB, TXT) or a photo of a page.\n"
        "❓ Ask about your class: <i>Is this OK for grade 6?</i>\n"
        "📖 Ask by title: <i>Which grade is Shum bola for?</i>\n"
        "📚 See what to read: /books 7\n\n"
        "/history — your results · /privacy — what I keep"
    )
    await request.chat.say(text, [[(_("▶️ Try an example"), "example:")], *more_buttons])


@button("example")
async def example(request: Request, _rest: str) -> None:
    _ = request.translator
    text = resources.EXAMPLE.read_text("utf-8")
    await request.chat.say(_("Suppose you had sent this text:\n\n{text}", text=text))
    await grade_text(request, text, None)


@command("language", N_("Til · Язык · Language"))
async def offer_languages(request: Request, _rest: str) -> None:
    _ = request.translator
    await request.chat.say(_("Choose a language:"), _LANGUAGE_KEYBOARD)


@button("language")
async def choose_language(request: Request, language: str) -> None:
    if language not in LANGUAGES:
        return
    await users.set_language(request.services.database, request.user_id, language)
    request = replace(request, chat=replace(request.chat, translator=Translator(language)))
    await _introduce(request, [])
    if request.is_private:
        await set_menu_for(request.services, request.user_id, language)
