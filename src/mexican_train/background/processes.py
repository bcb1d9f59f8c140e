"""Pools of child processes that leave Ctrl-C to their parent, and never outlive it."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context, parent_process, resource_tracker
from typing import Any

from pebble import ProcessPool


def start_pool(size: int, prepare: Callable[[], object]) -> ProcessPool:
    """Each process calls `prepare` first. They are spawned, since threads don't survive a fork."""
    context: Any = get_context("spawn")  # on Windows, its pipes aren't the type that pebble names
    pool = ProcessPool(size, initializer=_begin, initargs=[prepare], context=context)
    try:
        with _shielded_from_ctrl_c():
            _ = pool.active  # asking starts it
    except BaseException:  # such as a Ctrl-C that was held back meanwhile
        end_pool(pool)
        raise
    return pool


def end_pool(pool: ProcessPool) -> None:
    """At once, whatever its processes are doing."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


@contextmanager
def _shielded_from_ctrl_c() -> Iterator[None]:
    """Pebble's processes ignore it once loaded. Until then, this inherited mask covers them."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it later would clear the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's handler waits for compiled code
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    prepare()


def _exit_with_parent() -> None:
    """Pebble notices a killed parent only between jobs. Compiled code lets this thread run."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
