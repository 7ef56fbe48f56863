"""A user's own data: /history, /privacy and /forget."""

from bot.menus import clear_menu_for
from bot.replies import lists
from bot.request import Request
from bot.routes import Access, command
from bot.store import queries, users
from core.translatable import N_

_HISTORY_LENGTH = 10


@command("history", N_("My last results"), Access.PRIVATE)
async def history(request: Request, _rest: str) -> None:
    _ = request.translator
    if results := await queries.latest(request.services.database, request.user_id, _HISTORY_LENGTH):
        await request.chat.say(lists.history(_, results), lists.numbers_keyboard(results))
    else:
        await request.chat.say(_("You have no results yet. Send a text or a book."))


@command("privacy", N_("What the bot keeps about me"))
async def privacy(request: Request, _rest: str) -> None:
    _ = request.translator
    text = _(
        "<b>What I keep</b>\n"
        "• Your message: only until I have answered it. Your files are not saved.\n"
        "• The file’s name and checksum, and the words and sentences picked for the buttons: {quote_days} days.\n"
        "• Your Telegram ID number, the chat’s number and your language, with each query’s time, kind, size, result "
        "and your rating: {history_days} days. After that, only figures that name nobody remain.\n\n"
        "I do not keep your name or phone number. Your texts are not used for training and are shown to nobody.\n"
        "/forget erases all of this at once.",
        quote_days=users.QUOTE_DAYS,
        history_days=users.HISTORY_DAYS,
    )
    await request.chat.say(text)


@command("forget", N_("Erase my data"))
async def forget(request: Request, _rest: str) -> None:
    _ = request.translator
    await users.forget(request.services.database, request.user_id)
    await request.chat.say(_("Everything that I kept about you has been erased."))
    if not request.is_admin:
        await clear_menu_for(request.services, request.user_id)
