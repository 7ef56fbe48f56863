import asyncio

from bot.workers.queue import Queue


async def test_everybody_knows_their_place_also_when_one_leaves():
    queue, places, done = Queue(served_at_once=2), {}, {name: asyncio.Event() for name in "abcde"}

    async def wait(name):
        async with queue.turn(lambda place: places.update({name: place})):
            await done[name].wait()

    async def settled():
        for _ in range(5):
            await asyncio.sleep(0)
        return places

    async with asyncio.TaskGroup() as group:
        tasks = {name: group.create_task(wait(name)) for name in done}
        assert await settled() == {"a": 0, "b": 0, "c": 1, "d": 2, "e": 3}
        tasks["c"].cancel()
        assert ((await settled())["d"], places["e"]) == (1, 2)
        done["b"].set()
        assert ((await settled())["d"], places["e"]) == (0, 1)
        for event in done.values():
            event.set()
