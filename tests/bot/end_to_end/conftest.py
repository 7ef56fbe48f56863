import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.api_rules import Schema
from tests.support.api_server import TOKEN, ApiServer
from tests.support.harness import ADMIN, BotProcess, User


@contextmanager
def bot_and_server(folder):
    shared = os.environ.get("SINF_SHARED")
    api = ApiServer(Schema(Path(shared) / "telegram" / "api.json") if shared else None)
    bot = BotProcess(api, folder)
    try:
        yield bot
    finally:
        bot.kill()
        api.close()
    assert api.violations == []
    assert TOKEN.partition(":")[2] not in bot.log and "A request failed" not in bot.log, bot.log


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """One bot for a whole module. Each test has users of its own."""
    with bot_and_server(tmp_path_factory.mktemp("bot")) as bot:
        yield bot.start()


@pytest.fixture
def user(running):
    return User(running.api)


@pytest.fixture
def admin(running):
    return User(running.api, ADMIN)


@pytest.fixture
def bot(tmp_path):
    """A bot for one test, not yet started."""
    with bot_and_server(tmp_path) as bot:
        yield bot
