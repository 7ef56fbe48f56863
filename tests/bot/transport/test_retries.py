import asyncio

from bot.transport import retries


async def test_an_attempt_that_never_ends_is_given_up_and_made_again(monkeypatch):
    monkeypatch.setattr(retries, "_ATTEMPT", 0.01)
    stalls = [0, 3600]

    async def call():
        return await asyncio.sleep(stalls.pop(), "answered")

    assert await retries.with_retries(call, "getMe") == "answered" and not stalls
