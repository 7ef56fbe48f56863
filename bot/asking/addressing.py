"""Whether a message is meant for the bot, and which command it gives."""

import re

from telegram import Message, Update
from telegram.constants import ChatType

from bot.asking.questions import read_question
from core.limits import MIN_WORDS

_COMMAND = re.compile(r"/([A-Za-z_]+)(\d*)(?:@(\w+))?(?:\s+|$)")


def said(message: Message) -> str:
    return message.text or message.caption or ""


def command_in(message: Message) -> tuple[str, str] | None:
    """The name and the rest, in a text or a caption alike."""
    match = _COMMAND.match(said(message))
    return (match[1].lower(), f"{match[2]} {said(message)[match.end() :]}".strip()) if match else None


def is_for_us(update: Update, username: str, commands: set[str]) -> bool:
    """Edits, service messages and a group's own talk are neither answered nor stored."""
    if update.callback_query:
        return update.callback_query.message is not None
    message = update.message
    if not message or not message.from_user:
        return False
    # Rich messages are newer than the library, which keeps them among the unknown fields.
    if not (said(message) or message.effective_attachment or "rich_message" in message.api_kwargs):
        return False
    if message.chat.type == ChatType.PRIVATE:
        return True
    if command := _COMMAND.match(said(message)):
        return command[3].lower() == username.lower() if command[3] else command[1].lower() in commands
    if re.search(rf"@{username}\b", said(message), re.IGNORECASE):
        return True
    answered = message.reply_to_message and message.reply_to_message.from_user
    return bool(answered and answered.username == username and (message.effective_attachment or _asks(said(message))))


def _asks(text: str) -> bool:
    question = read_question(text[:300])
    return bool(question.grade or question.which_grade) or "?" in text or len(text.split()) >= MIN_WORDS
