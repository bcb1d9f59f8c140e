"""One thread that commits all that is waiting at once, so that many changes share one disk sync."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager
from queue import SimpleQueue
from typing import Generic, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from mexican_train.store.errors import ReadOnly, StoreError

T = TypeVar("T")

_DOWN = OperationalError, sqlite3.OperationalError


class Writer(Generic[T]):
    def __init__(
        self,
        begin: Callable[[], AbstractContextManager[Connection]],
        write: Callable[[Connection, Sequence[T]], None],
    ) -> None:
        self._begin = begin
        self._write = write
        self._waiting: SimpleQueue[tuple[T, Future[None]] | None] = SimpleQueue()
        self._closed = False
        self._closing = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, item: T) -> Future[None]:
        """Done once `item` is on disk. It can't be cancelled."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        with self._closing:
            if self._closed:
                raise StoreError("database_closed")
            self._waiting.put((item, done))
        return done

    def waiting(self) -> int:
        return self._waiting.qsize()

    def close(self) -> None:
        """Finish what is waiting, and stop."""
        with self._closing:
            self._closed = True
            self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._waiting.get()]
            taken += [self._waiting.get() for _ in range(self._waiting.qsize())]
            if batch := [job for job in taken if job]:
                self._commit(batch)
            if taken[-1] is None:
                return

    def _commit(self, batch: list[tuple[T, Future[None]]], is_retry: bool = False) -> None:
        written = False
        try:
            with self._begin() as connection:
                self._write(connection, [item for item, _ in batch])
                written = True
        except Exception as error:
            if isinstance(error, ReadOnly) and not (written or is_retry):
                self._commit(batch, is_retry=True)  # a new connection may find it mended
            # A failed COMMIT may have counted, so it is never repeated; and a database that is
            # locked or down would only keep each item waiting in turn.
            elif written or len(batch) == 1 or isinstance(error.__cause__, _DOWN):
                for _, done in batch:
                    done.set_exception(error)
            else:
                for job in batch:
                    self._commit([job])
        else:
            for _, done in batch:
                done.set_result(None)
