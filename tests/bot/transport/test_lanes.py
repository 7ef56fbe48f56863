import asyncio
from datetime import UTC, datetime

import pytest
from telegram import Chat, Document, Message, MessageOriginChannel, Update

from bot.database.inbox import Pending
from bot.transport import grouping
from bot.transport.lanes import Lanes

PART = "matn " * 500
CHAT = Chat(1, "private")
POST = MessageOriginChannel(datetime.fromtimestamp(0, UTC), Chat(-1, "channel"), 1)
FILE = Document("file", "file", file_name="a.txt")


def message(text=None, second=0, **content):
    return Message(1, datetime.fromtimestamp(second, UTC), CHAT, text=text, **content)


@pytest.mark.parametrize(
    ("first", "second", "are_one"),
    [
        (message(PART), message("oxiri"), True),
        (message(PART), message("oxiri", second=60), False),
        (message(PART), message("/forget"), False),
        (message("qisqa"), message(PART), False),
        (message(PART, forward_origin=POST), message(PART, forward_origin=POST), False),
        (message("5-sinfga mosmi?"), message(PART, forward_origin=POST), True),
        (message(document=FILE), message(document=FILE), True),
        (message(document=FILE), message(document=FILE, caption="/addbook 8 tarix"), False),
    ],
)
def test_which_messages_make_one_request(first, second, are_one):
    assert grouping.continues(first, second) is are_one


async def test_a_lane_keeps_its_order_and_holds_up_no_other():
    answered, release = [], asyncio.Event()

    async def answer(group):
        if group[0].id == 0:
            await release.wait()
        answered.append([pending.id for pending in group])
        release.set()

    async with asyncio.TaskGroup() as tasks:
        lanes = Lanes(lambda _: asyncio.sleep(0), answer, tasks)
        for number, (user, text) in enumerate([("a", "/help"), ("a", PART), ("a", "oxiri"), ("b", "/help")]):
            lanes.add(user, Pending(number, 0, Update(number, message(text))))
    assert answered == [[3], [0], [1, 2]]
