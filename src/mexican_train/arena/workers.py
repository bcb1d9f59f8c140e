"""Who plays the batches on this machine: this process, or several others."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from multiprocessing.synchronize import Barrier

from pebble import ProcessExpired, ProcessPool

from mexican_train.arena.batches import Batch, play_batch, warm_up
from mexican_train.arena.matches import Contest
from mexican_train.background.processes import end_pool, start_pool
from mexican_train.game.errors import MexicanTrainError

BATCHES_A_WORKER = 2  # one in play and one waiting, so that it is never idle
_MAX_PROCESSES = 61  # the most that Windows can wait for


@dataclass(frozen=True, slots=True)
class Workers:
    """Warmed up and ready. `capacity` says how many batches to have under way."""

    submit: Callable[[range], Future[Batch]]
    capacity: Callable[[], int]


@contextmanager
def local_workers(contest: Contest, jobs: int) -> Iterator[Workers]:
    warm_up(contest)  # compiles once, into the cache that the other processes read
    processes = min(jobs, contest.deals, os.cpu_count() or 1, _MAX_PROCESSES)
    if processes == 1:
        yield Workers(lambda deals: _play_here(contest, deals), lambda: 1)
        return
    all_ready = get_context("spawn").Barrier(processes)
    pool = start_pool(processes, partial(_start, contest, all_ready))
    try:
        pool.schedule(os.getpid).result()
        yield Workers(partial(_play_in, pool, contest), lambda: processes * BATCHES_A_WORKER)
    except (ProcessExpired, BrokenProcessPool) as error:
        raise MexicanTrainError("a process died while playing: try again with --jobs 1") from error
    finally:
        end_pool(pool)


def _play_in(pool: ProcessPool, contest: Contest, deals: range) -> Future[Batch]:
    if not pool.active:
        raise BrokenProcessPool
    return pool.schedule(play_batch, (contest, deals))


def _play_here(contest: Contest, deals: range) -> Future[Batch]:
    played: Future[Batch] = Future()
    played.set_result(play_batch(contest, deals))
    return played


def _start(contest: Contest, all_ready: Barrier) -> None:
    warm_up(contest)
    all_ready.wait()
