"""Two pools, so that nobody's message waits behind somebody's book."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from pebble import ProcessExpired, ProcessPool

from core.isolation import confine, failures_as_refusals
from core.limits import SECONDS_PER_FILE

P = ParamSpec("P")
T = TypeVar("T")

# A forked child would inherit the token, the locks and the event loop's threads.
SPAWN = multiprocessing.get_context("spawn")
BACKGROUND = 10  # niceness


class Pool:
    def __init__(self, processes: int, niceness: int, jobs_per_process: int = 0) -> None:
        self._open = partial(ProcessPool, processes, jobs_per_process, confine, [niceness], SPAWN)
        self._pool = self._open()
        self._turn = asyncio.Semaphore(processes)  # first come, first served

    async def run(self, job: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        async def attempt() -> T:
            if not self._pool.active:  # Pebble gives up a pool when one of its processes dies while idle
                broken, self._pool = self._pool, self._open()
                await asyncio.to_thread(_close, broken)
            return await asyncio.wrap_future(self._pool.schedule(job, arguments, options, SECONDS_PER_FILE))

        async with self._turn:
            with failures_as_refusals():
                try:
                    return await attempt()
                except (ProcessExpired, BrokenProcessPool):  # perhaps killed from outside, through no fault of the job
                    return await attempt()

    def close(self) -> None:
        _close(self._pool)


def _close(pool: ProcessPool) -> None:
    pool.stop()
    pool.join()


class Workers:
    def __init__(self) -> None:
        self.quick = Pool(processes=1, niceness=0)
        # Native readers keep memory that they have once used, so their processes are renewed.
        self.files = Pool(processes=2, niceness=BACKGROUND, jobs_per_process=50)

    def close(self) -> None:
        self.quick.close()
        self.files.close()
