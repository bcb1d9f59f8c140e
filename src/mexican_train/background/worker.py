"""A process for heavy thinking, so that the server's own is never held up."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from mexican_train.background.fairness import Crowded, FairQueue, asker
from mexican_train.background.processes import end_pool, start_pool

T = TypeVar("T")

MEGABYTES_TO_COMPILE = 3000
_WARM_UP_SECONDS = 600.0  # it may compile
_WINDOWS_BELOW_NORMAL = 0x4000


class Urgency(IntEnum):
    """Who gets a core that several want. Each value is a niceness, and the server's own is 0."""

    MOVE = 3
    HINT = 6
    PATIENT = 10  # any nicer, and a busy machine would starve it past its deadlines


class WorkerLost(Exception):
    """The process didn't start, died, or was ended."""


class Overran(WorkerLost):
    """The job went past its deadline or the cap on memory."""


@dataclass(eq=False)
class _Job:
    call: Callable[[], Any]
    limit: float
    answer: Future[Any] = field(default_factory=Future)


class Worker:
    """Runs picklable functions one at a time. A job starts the process if there is none."""

    def __init__(
        self,
        name: str,
        urgency: Urgency = Urgency.PATIENT,
        megabytes: int = MEGABYTES_TO_COMPILE,
        *,
        warm_up: Callable[[], object] | None = None,
        most: int | None = None,
        most_each: int | None = None,
    ) -> None:
        """A new process calls `warm_up` outside any job's limit. `most` jobs may wait."""
        self._name, self._warm_up = name, warm_up
        self._prepare = partial(_confine, urgency, megabytes)
        self.jobs = 0  # that someone is waiting for
        # Jobs queue for this thread, since cancelling one in pebble would end the process.
        self._courier = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._queue: FairQueue[_Job] = FairQueue(most, most_each)
        self._queuing, self._starting = threading.Lock(), threading.Lock()
        self._pool: ProcessPool | None = None
        self._job: Future[Any] = Future()
        self._is_warm = self._is_closed = False

    async def run(self, function: Callable[..., T], *arguments: Any, limit: float) -> T:
        """What `function` returns or raises. After `limit` seconds of it, the process is ended.

        It waits for the `asker`'s turn, or raises Crowded. Cancelling drops a job that is still
        queued. One that has begun runs on, unheard.
        """
        self._require_open()
        who, job = asker.get(), _Job(partial(function, *arguments), limit)
        with self._queuing:
            ousted = self._queue.add(who, job)
        if ousted and ousted.answer.set_running_or_notify_cancel():
            ousted.answer.set_exception(Crowded())
        self._courier.submit(self._do_next)
        self.jobs += 1
        try:
            answer: T = await asyncio.wrap_future(job.answer)
            return answer
        finally:
            self.jobs -= 1
            with self._queuing:
                self._queue.remove(who, job)

    def close(self) -> None:
        """End the process at once, and for good."""
        with self._starting:
            self._is_closed = True
            self._job.cancel()
        self._courier.shutdown()
        self._end()

    def _do_next(self) -> None:
        with self._queuing:
            if not (taken := self._queue.take()):
                return
        who, job = taken
        if not job.answer.set_running_or_notify_cancel():
            return
        began = time.monotonic()
        try:
            if self._warm_up and not (self._is_warm and self._pool and self._pool.active):
                self._do(self._warm_up, _WARM_UP_SECONDS)
                self._is_warm, began = True, time.monotonic()
            job.answer.set_result(self._do(job.call, job.limit))
        except BaseException as error:
            job.answer.set_exception(error)
        with self._queuing:
            self._queue.charge(who, time.monotonic() - began)

    def _do(self, call: Callable[[], T], limit: float) -> T:
        lost = f"the {self._name} process was lost"
        try:
            with self._starting:
                self._require_open()
                if not (self._pool and self._pool.active):  # a death at rest breaks a pool
                    self._end()
                    self._pool = start_pool(1, self._prepare)
                self._job = job = self._pool.schedule(call, timeout=limit)
            return job.result()
        except TimeoutError:
            fault: WorkerLost = Overran(f"{lost}: no answer in {limit:g} s")
        except MemoryError:
            fault = Overran(f"{lost}: it ran out of memory")
        except (ProcessExpired, BrokenExecutor, CancelledError):
            fault = WorkerLost(f"{lost}: it stopped")
        self._end()
        raise fault

    def _require_open(self) -> None:
        if self._is_closed:
            raise WorkerLost(f"the {self._name} process was closed")

    def _end(self) -> None:
        pool, self._pool, self._is_warm = self._pool, None, False
        if pool:
            end_pool(pool)


def _confine(urgency: Urgency, megabytes: int) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy sets memory aside for every core
    os.environ["OPENCV_FOR_THREADS_NUM"] = "1"  # and so does OpenCV
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        if urgency != Urgency.MOVE:
            ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        with suppress(OSError):
            os.nice(urgency)
    if sys.platform == "linux":  # elsewhere this limit leaves out mapped memory
        import resource

        with suppress(ValueError):  # the host's own cap is lower
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
