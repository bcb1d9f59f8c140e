"""Telling the other servers on a PostgreSQL database that a log has grown, and hearing them."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import SQLAlchemyError

from mexican_train.background.chores import surviving
from mexican_train.store.errors import StoreError

_CHANNEL = "mexican_train"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :notice)")
_WAIT_SECONDS = 0.5
_ECHO_SECONDS = 3.0

_log = logging.getLogger(__name__)


def announce(connection: Connection, heads: Iterable[tuple[str, int]]) -> None:
    """Each log's code and last `seq`. They go out if and when the transaction commits."""
    connection.execute(_NOTIFY, [{"notice": f"{code} {seq}"} for code, seq in heads])


def require_hearing(listener: Any, engine: Engine) -> None:
    """Send `listener` a notice from another connection: a pooler can take LISTEN and drop those."""
    channel = f"{_CHANNEL}_{secrets.token_hex(8)}"
    listener.execute(f"LISTEN {channel}")
    with engine.begin() as sender:
        sender.exec_driver_sql(f"NOTIFY {channel}")
    heard = list(listener.notifies(timeout=_ECHO_SECONDS, stop_after=1))
    listener.execute(f"UNLISTEN {channel}")
    if not heard:
        raise StoreError(
            "a test notice never arrived, so servers would not hear each other's moves. "
            "A pooler in transaction or statement mode can't carry LISTEN: set PgBouncer's "
            "pool_mode to session, or use the database's direct address"
        )


@contextmanager
def listening(
    engine: Engine, heard: Callable[[str, int], object], connected: Callable[[], object]
) -> Iterator[None]:
    """Calls back from a thread. Whatever was announced before each `connected` was missed."""
    import psycopg  # an extra, which only PostgreSQL needs

    stop = threading.Event()
    has_warned = False

    def listen() -> None:
        nonlocal has_warned
        pooled = engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            require_hearing(connection, engine)  # a pooler may have come back in another mode
            has_warned = False
            connection.execute(f"LISTEN {_CHANNEL}")
            connected()
            while not stop.is_set():
                for notice in connection.notifies(timeout=_WAIT_SECONDS):
                    code, _, seq = notice.payload.partition(" ")
                    if seq.isdecimal():
                        heard(code, int(seq))

    def keep_listening() -> None:
        nonlocal has_warned
        while not stop.is_set():
            with surviving("listening to the other servers"):
                try:
                    listen()
                except (psycopg.Error, SQLAlchemyError) as error:
                    _log.info("Can't hear the other servers: %s", type(error).__name__)
                except StoreError as error:
                    if not has_warned:
                        _log.warning("Can't hear the other servers: %s", error)
                    has_warned = True
            stop.wait(_WAIT_SECONDS)

    thread = threading.Thread(target=keep_listening, name="listener", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(2 * _WAIT_SECONDS)
