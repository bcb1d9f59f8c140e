"""An SQLite file: connecting to it, looking at it without a trace, and keeping it to one server."""

import re
import sqlite3
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event

from mexican_train.store.errors import StoreError

_MEANT_FOR_A_SERVER = re.compile(r"://|^postgres(?:ql)?:|(?:^|\s)(?:host|dbname|password)\s*=")
_WAIT_SECONDS = 5  # for another writer to finish
_CHECKPOINT_PAGES = 1000  # SQLite's default
_HANDOVER_SECONDS = 1  # for the system to release the lock of a server that has just died


def path_of(location: str) -> Path:
    name = location.removeprefix("sqlite:///")
    if _MEANT_FOR_A_SERVER.search(name):  # not quoted, since it may hold a password
        raise StoreError("a database is a file's path, or an address that starts postgresql://")
    try:
        return Path(name).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise StoreError(f"can't find the database {name}: {error}") from error


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def engine_for(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": _WAIT_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # we say BEGIN ourselves, below
        connection.text_factory = _text_if_sound
        # Without fullfsync, macOS leaves a commit in the drive's cache, which a power cut empties.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA wal_autocheckpoint=0")  # see take_on_checkpoints

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer that starts as a reader can fail at once instead of waiting its turn.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def take_on_checkpoints(engine: Engine) -> None:
    """Fold the -wal file into the database as it grows. Only the one server may.

    Before 3.51.3, SQLite can lose commits if one connection restarts the -wal file just as another
    begins a checkpoint (https://sqlite.org/wal.html#walresetbug). A restart needs every page to
    be folded in already. That is never so when the only process that checkpoints begins one, since
    it does that straight after adding pages. Others checkpoint only on closing, when alone.
    """

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute(f"PRAGMA wal_autocheckpoint={_CHECKPOINT_PAGES}")

    engine.dispose()


def _text_if_sound(stored: bytes) -> str | bytes:
    """Left to itself, the driver fails a whole query over one damaged cell."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def look_at(path: Path) -> Connection:
    """A connection for reading a file that may not be ours to change."""
    # On closing, "rw" would fold an existing log into the file, and "ro" leave a new one behind.
    return _plain(path, "ro" if beside(path, "-wal").exists() else "rw", _WAIT_SECONDS)


def claim(path: Path) -> AbstractContextManager[object]:
    """Hold the file for one server, until the result is left or the process dies."""
    lock = FileLock(beside(path, ".lock"), thread_local=False, fallback_to_soft=False)
    try:
        return lock.acquire(_HANDOVER_SECONDS)
    except Timeout as error:
        raise StoreError(
            "another server is using it. Stop that one, or give this one its own file with --db"
        ) from error


def _plain(path: Path, mode: str, wait: float) -> Connection:
    # An empty authority, so that a Windows share's name stays part of the path.
    uri = path.as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)

    def connect() -> sqlite3.Connection:
        return sqlite3.connect(f"{uri}?mode={mode}", timeout=wait, isolation_level=None, uri=True)

    return create_engine("sqlite://", creator=connect, poolclass=NullPool).connect()
