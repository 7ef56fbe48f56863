"""From an update to its feature: store it, queue it, answer it, and only then strike it off."""

import asyncio
import logging
import time
from collections.abc import Hashable, Sequence
from contextlib import suppress

from telegram import Message, Update
from telegram.constants import ChatType
from telegram.error import Forbidden, TelegramError

from bot.asking.addressing import command_in, is_for_us
from bot.chat import Chat
from bot.features.grading import on_message
from bot.i18n import Translator
from bot.recent import Recent
from bot.request import Request
from bot.routes import BUTTONS, COMMANDS, Access, Route
from bot.services import Services
from bot.store import inbox, users
from bot.store.inbox import Pending
from bot.transport import grouping
from bot.transport.lanes import Lanes
from bot.transport.throttle import Throttle

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, services: Services, tasks: asyncio.TaskGroup) -> None:
        self._services = services
        self._tasks = tasks
        self._lanes = Lanes(self._answer, tasks)
        self._unfinished: Recent[Message] = Recent(grouping.SECONDS_TO_WAIT)
        self.throttle = Throttle(services.settings.messages_per_minute)

    async def resume(self) -> None:
        for pending in await inbox.unfinished(self._services.database, self._services.bot):
            self._lanes.add(_lane_of(pending.update), pending)

    async def accept(self, updates: Sequence[Update]) -> None:
        """When this returns, the updates may be confirmed to Telegram."""
        ours = list(filter(self._is_ours, updates))
        for pending in await inbox.add(self._services.database, ours) if ours else []:
            # By the time of sending: after an outage, a day's messages arrive at once.
            sent = pending.update.message.date.timestamp() if pending.update.message else time.time()
            wait = self.throttle.wait(_sender(pending.update)[0], sent)
            if wait is None:
                self._lanes.add(_lane_of(pending.update), pending)
            else:
                self._tasks.create_task(self._answer([pending], wait))

    def _is_ours(self, update: Update) -> bool:
        """In a group, only the first part of a paste or an album names the bot."""
        is_ours = is_for_us(update, self._services.bot.username, set(COMMANDS))
        if (message := update.message) and message.from_user and message.chat.type != ChatType.PRIVATE:
            previous = self._unfinished.take(_sender(update))
            is_ours = is_ours or bool(previous and grouping.continues(previous, message))
            if is_ours and grouping.may_continue([message]):
                self._unfinished.put(_sender(update), message)
        return is_ours

    async def _answer(self, parts: list[Pending], wait: int | None = None) -> None:
        request = await self._request(parts)
        _ = request.translator
        try:
            if wait is None:
                await _route(request)
            elif wait:
                await request.chat.say(
                    _("That is too many messages at once. Send the rest again in {seconds} seconds.", seconds=wait)
                )
        except Forbidden:
            log.info("A reply was not delivered: the user has blocked the bot, or it has left the group.")
        except Exception:
            log.exception("A request failed.")
            with suppress(TelegramError):
                await request.chat.say(_("Something went wrong on my side. Please try again in a little while."))
        if request.press:
            with suppress(TelegramError):  # it is too late for this after a restart
                await request.press.answer(request.notice and str(request.notice))
        await inbox.finish(self._services.database, parts)

    async def _request(self, parts: list[Pending]) -> Request:
        update = parts[0].update
        user_id, chat_id = _sender(update)
        translator = Translator(await users.language_of(self._services.database, user_id))
        message = update.effective_message
        in_group = message and message.chat.type != ChatType.PRIVATE
        quoted = message.id if message and (in_group or update.callback_query) else None
        topic = message.message_thread_id if message and message.is_topic_message else None
        return Request(self._services, Chat(self._services.bot, chat_id, translator, quoted, topic), user_id, parts)


def _sender(update: Update) -> tuple[int, int]:
    assert update.effective_user and update.effective_chat  # `is_for_us` lets no other update in
    return update.effective_user.id, update.effective_chat.id


def _lane_of(update: Update) -> Hashable:
    """Buttons have a lane of their own, so they work while their user's book is being read."""
    given = command_in(update.message) if update.message else None
    if given and given[0] in COMMANDS and COMMANDS[given[0]].runs_aside:
        return update.update_id
    return _sender(update), update.callback_query is not None


async def _route(request: Request) -> None:
    _ = request.translator
    if request.press:
        name, _colon, rest = (request.press.data or "").partition(":")
        if name in BUTTONS and not _objection(request, BUTTONS[name]):
            await BUTTONS[name].handler(request, rest)
    elif given := command_in(request.messages[0]):
        route = COMMANDS.get(given[0])
        if not route:
            await request.chat.say(_("I do not know that command. See /help."))
        elif objection := _objection(request, route):
            await request.chat.say(objection)
        else:
            await route.handler(request, given[1])
    else:
        await on_message(request)


def _objection(request: Request, route: Route) -> str | None:
    _ = request.translator
    if route.access is not Access.ANYONE and not request.is_private:
        return _("This command works only in a private chat with me.")
    if route.access is Access.ADMIN and not request.is_admin:
        return _("This command is for admins only. Your ID: <code>{id}</code>", id=request.user_id)
    return None
