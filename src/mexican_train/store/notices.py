"""Telling the other servers on a PostgreSQL database that a log has grown, and hearing them."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import SQLAlchemyError

from mexican_train.background.chores import surviving

_CHANNEL = "mexican_train"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :notice)")
_WAIT_SECONDS = 0.5

_log = logging.getLogger(__name__)


def announce(connection: Connection, heads: Iterable[tuple[str, int]]) -> None:
    """Each log's code and last `seq`. They go out if and when the transaction commits."""
    connection.execute(_NOTIFY, [{"notice": f"{code} {seq}"} for code, seq in heads])


@contextmanager
def listening(
    engine: Engine, heard: Callable[[str, int], object], connected: Callable[[], object]
) -> Iterator[None]:
    """Calls back from a thread. Whatever was announced before each `connected` was missed."""
    import psycopg  # an extra, which only PostgreSQL needs

    stop = threading.Event()

    def listen() -> None:
        pooled = engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            connected()
            while not stop.is_set():
                for notice in connection.notifies(timeout=_WAIT_SECONDS):
                    code, _, seq = notice.payload.partition(" ")
                    if seq.isdecimal():
                        heard(code, int(seq))

    def keep_listening() -> None:
        while not stop.is_set():
            with surviving("listening to the other servers"):
                try:
                    listen()
                except (psycopg.Error, SQLAlchemyError) as error:
                    _log.info("Can't hear the other servers: %s", error)
            stop.wait(_WAIT_SECONDS)

    thread = threading.Thread(target=keep_listening, name="listener", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(2 * _WAIT_SECONDS)
