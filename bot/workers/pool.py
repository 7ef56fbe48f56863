"""Two pools, so that nobody's message waits behind somebody's book."""

import asyncio
import multiprocessing
from collections.abc import Callable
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
        self._pool = ProcessPool(processes, jobs_per_process, confine, [niceness], SPAWN)
        self._turn = asyncio.Semaphore(processes)  # first come, first served

    async def run(self, job: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        async def attempt() -> T:
            return await asyncio.wrap_future(self._pool.schedule(job, arguments, options, SECONDS_PER_FILE))

        async with self._turn:
            with failures_as_refusals():
                try:
                    return await attempt()
                except ProcessExpired:  # the process may have been killed from outside, through no fault of the job
                    return await attempt()

    def close(self) -> None:
        self._pool.stop()
        self._pool.join()


class Workers:
    def __init__(self) -> None:
        self.quick = Pool(processes=1, niceness=0)
        # Native readers keep memory that they have once used, so their processes are renewed.
        self.files = Pool(processes=2, niceness=BACKGROUND, jobs_per_process=50)

    def close(self) -> None:
        self.quick.close()
        self.files.close()
