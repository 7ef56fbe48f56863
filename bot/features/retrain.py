"""/retrain and /rollback."""

import logging
import re
from collections.abc import Callable
from contextlib import suppress

from telegram.error import TelegramError

from bot.admins import admin_chats
from bot.chat import Chat, Keyboard
from bot.i18n import Translator
from bot.progress import Progress
from bot.request import Request
from bot.routes import Access, button, command
from bot.services import Services
from bot.state.models import ModelInfo
from bot.workers import retraining
from core.errors import UserError
from core.evaluation.scores import unseen_error
from core.model.model import ModelError
from core.translatable import N_

log = logging.getLogger(__name__)

Outcome = Callable[[Translator], tuple[str, Keyboard]]


@command("retrain", N_("Train the model again"), Access.ADMIN, runs_aside=True)
async def retrain(request: Request, _rest: str) -> None:
    _, services = request.translator, request.services
    if services.retraining.locked():
        await request.chat.say(_("Training is already under way. Wait for its result."))
        return
    async with services.retraining:
        await request.chat.say(_("Training has started. The bot keeps answering meanwhile."))
        async with Progress(request.chat, _step(_, 1)) as progress:
            outcome = await _retrain(services, lambda step: setattr(progress, "status", _step(_, step)))
    await request.chat.say(*outcome(_))


async def catch_up(services: Services) -> None:
    """At start: a retrained model must neither hide newer shipped books nor take the added ones with it if lost."""
    models = services.models
    if not models.lost_one and not models.is_behind_shipped_data:
        return
    lost_one = models.lost_one
    log.info("Training again, on the shipped and the added books.")
    async with services.retraining:
        outcome = await _retrain(services, lambda _step: None)
    for chat in await admin_chats(services):
        with suppress(TelegramError):
            await _explain_catch_up(chat, lost_one, outcome)


async def _explain_catch_up(chat: Chat, lost_one: bool, outcome: Outcome) -> None:
    _ = chat.translator
    cause = (
        _("A saved model could not be opened, so I trained a new one.")
        if lost_one
        else _("The upgrade brought new textbook data, so I trained the model again.")
    )
    text, keyboard = outcome(_)
    await chat.say(f"{cause}\n\n{text}", keyboard)


def _step(_: Translator, step: int) -> str:
    doing = [_("reading the books"), _("counting words"), _("fitting and measuring")][step - 1]
    return _("⏳ Step {step} of {steps}: {doing}…", step=step, steps=retraining.STEPS, doing=doing)


async def _retrain(services: Services, on_step: Callable[[int], object]) -> Outcome:
    models = services.models
    try:
        models.discard_unused()
        version = await retraining.retrain(services.added_books, models.folder, on_step)
        old, new = models.current, ModelInfo.load(models.folder / version)
        same_books = old.unseen_levels.keys() & new.unseen_levels.keys() or None
        before, after = (unseen_error(model.unseen_levels, same_books or model.unseen_levels) for model in (old, new))
        if after <= before:
            models.install(version)
        models.note_retrained()
    except Exception as error:
        log.error("Training failed: %s", error, exc_info=not isinstance(error, UserError | OSError))
        cause = (str(error) or type(error).__name__)[:300]
        return lambda _: (_("Training failed, and the old model stays in use. Cause: {cause}", cause=cause), [])

    def outcome(_: Translator) -> tuple[str, Keyboard]:
        figures = _(
            "Error on unseen books, in grades (the same {count} volumes): {before} before, {after} now.",
            count=len(same_books or ()),
            before=_.number(before, 2),
            after=_.number(after, 2),
        )
        if after <= before:
            return f"{_installed(_, new)}\n{figures}", []
        choices = [(_("Install it anyway"), f"install:{version}"), (_("Keep the old one"), "keep:")]
        return _("⚠️ The new model is worse, so it has not been installed.") + "\n" + figures, [choices]

    return outcome


def _installed(_: Translator, model: ModelInfo) -> str:
    return _("✅ Model {version} is now in use. Textbooks: {books}.", version=model.version, books=len(model.books))


@button("install", Access.ADMIN)
async def install(request: Request, version: str) -> None:
    _, models = request.translator, request.services.models
    with suppress(ModelError):
        if re.fullmatch("[0-9a-f]+", version):
            models.install(version)
            await request.chat.say(_installed(_, models.current))
            return
    await request.chat.say(_("That model is no longer here. Send /retrain again."))


@button("keep", Access.ADMIN)
async def keep(request: Request, _rest: str) -> None:
    _ = request.translator
    await request.chat.say(_installed(_, request.services.models.current))


@command("rollback", N_("Go back to the previous model"), Access.ADMIN)
async def rollback(request: Request, _rest: str) -> None:
    _, models = request.translator, request.services.models
    if request.services.retraining.locked():
        await request.chat.say(_("Training is already under way. Wait for its result."))
    elif models.roll_back(request.parts[0].id):
        await request.chat.say(_installed(_, models.current))
    else:
        await request.chat.say(_("There is no earlier model: the one that came with the program is in use."))
