"""A process for heavy thinking, so that the server's own is never held up."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from mexican_train.background.processes import end_pool, start_pool

T = TypeVar("T")

_NICENESS = 10
_WINDOWS_BELOW_NORMAL = 0x4000


class WorkerLost(Exception):
    """The process didn't start, died, or was ended for taking too long."""


class Worker:
    """Runs picklable functions one at a time. A job starts the process if there is none."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.jobs = 0  # that someone is waiting for
        # Jobs queue for this thread, since cancelling one in pebble would end the process.
        self._courier = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._starting = threading.Lock()
        self._pool: ProcessPool | None = None
        self._job: Future[Any] = Future()
        self._is_closed = False

    async def run(self, function: Callable[..., T], *arguments: Any, limit: float) -> T:
        """What `function` returns or raises. After `limit` seconds of it, the process is ended.

        Cancelling drops a job that is still queued. One that has begun runs on, unheard.
        """
        self._require_open()
        job = self._courier.submit(self._do, function, arguments, limit)
        self.jobs += 1
        try:
            return await asyncio.wrap_future(job)
        finally:
            self.jobs -= 1

    def close(self) -> None:
        """End the process at once, and for good."""
        with self._starting:
            self._is_closed = True
            self._job.cancel()
        self._courier.shutdown()
        self._end()

    def _do(self, function: Callable[..., T], arguments: tuple[Any, ...], limit: float) -> T:
        try:
            with self._starting:
                self._require_open()
                if not (self._pool and self._pool.active):  # a death at rest breaks a pool
                    self._end()
                    self._pool = start_pool(1, _lower_priority)
                self._job = job = self._pool.schedule(function, arguments, timeout=limit)
            return job.result()
        except (TimeoutError, ProcessExpired, BrokenExecutor, CancelledError) as fault:
            self._end()
            why = f"no answer in {limit:g} s" if isinstance(fault, TimeoutError) else "it stopped"
            raise WorkerLost(f"the {self._name} process was lost: {why}") from None

    def _require_open(self) -> None:
        if self._is_closed:
            raise WorkerLost(f"the {self._name} process was closed")

    def _end(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            end_pool(pool)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
