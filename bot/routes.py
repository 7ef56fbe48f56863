"""How a feature declares its commands and buttons, and who may use them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.request import Request

Handler = Callable[[Request, str], Awaitable[None]]  # the string is what follows the command or the button's name


class Access(Enum):
    ANYONE = auto()
    PRIVATE = auto()
    ADMIN = auto()  # and only in private


@dataclass(frozen=True)
class Route:
    handler: Handler
    access: Access
    summary: str = ""  # for the command menu
    runs_aside: bool = False  # the user's later messages do not wait for it


COMMANDS: dict[str, Route] = {}
BUTTONS: dict[str, Route] = {}


def command(
    name: str, summary: str, access: Access = Access.ANYONE, runs_aside: bool = False
) -> Callable[[Handler], Handler]:
    return _declare(COMMANDS, name, access, summary, runs_aside)


def button(name: str, access: Access = Access.ANYONE) -> Callable[[Handler], Handler]:
    return _declare(BUTTONS, name, access, "", False)


def _declare(
    table: dict[str, Route], name: str, access: Access, summary: str, aside: bool
) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        table[name] = Route(handler, access, summary, aside)
        return handler

    return declare
