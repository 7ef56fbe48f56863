import asyncio

from bot.workers.head_start import HeadStart


async def test_whoever_asks_late_is_told_the_place_that_the_work_has_reached():
    turn, places = asyncio.Event(), []

    async def work(on_place):
        on_place(3), on_place(2)
        await turn.wait()
        on_place(0)
        return "read"

    early = HeadStart("file", work)
    await asyncio.sleep(0)
    turn.set()
    assert await early.result(places.append) == "read" and places == [2, 0]


async def test_dropped_work_lets_go_of_what_it_holds():
    lock = asyncio.Lock()

    async def work(_on_place):
        async with lock:
            await asyncio.Event().wait()

    early = HeadStart("file", work)
    await asyncio.sleep(0)
    assert lock.locked()
    await early.drop()
    assert not lock.locked()
