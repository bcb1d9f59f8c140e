"""Noticing that an SQLite file is no longer the one that a server opened.

SQLite goes on writing to a file that has been deleted, and every such commit is lost.
"""

import logging
import mmap
import os
import sqlite3
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Engine, event

from mexican_train.store.database import failing_as
from mexican_train.store.errors import ReadOnly, StoreError
from mexican_train.store.sqlite import beside
from mexican_train.wording.said import Said

# Places in the -shm file, from https://sqlite.org/walformat.html
_SALT, _COPIED, _COPYING = slice(32, 40), slice(96, 100), slice(128, 132)

_log = logging.getLogger(__name__)


class Anchor:
    """One to a process: closing its map of the -shm file drops the process's locks on that."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._path = Path(engine.url.database or "")
        self._wal, self._shm = beside(self._path, "-wal"), beside(self._path, "-shm")
        self._lock = threading.Lock()
        self._maps = ExitStack()
        self._shm_id: tuple[int, int] | None = None
        self._is_overwritten = self._is_reported = False
        self._hold()
        # A new connection would make an empty database in the missing one's place.
        event.listen(engine, "do_connect", lambda *_: self.check())

    def close(self) -> None:
        self._held.close()
        self._maps.close()

    def check(self) -> None:
        """Raise StoreError unless a restart would find what is committed now."""
        with self._lock:
            if self._is_in_place():
                self._is_reported = False
                return
            if not self._is_reported:
                self._is_reported = True
                _log.error(
                    "Changes are refused, since %s. %s", Said("database_gone"), self._rescue()
                )
        raise StoreError("database_gone")

    def check_permissions(self) -> None:
        """A file that is open already can still be written, but no new connection could."""
        if not os.access(self._path, os.W_OK):
            raise ReadOnly

    def reopen(self) -> None:
        """The process shares one -shm file, read-only or not, until its last connection closes."""
        self.check()
        with self._lock:
            if all(os.access(file, os.W_OK) for file in (self._path, self._wal, self._shm)):
                self._held.close()
                self._hold()

    def _hold(self) -> None:
        with failing_as(f"can't open {self._path}"):
            # While this is open, SQLite keeps the same -wal file.
            self._held = sqlite3.connect(self._path, check_same_thread=False)
            self._held.execute("PRAGMA schema_version").fetchall()
            if (shm_id := _identity(self._shm.stat())) != self._shm_id:
                shm = self._maps.enter_context(self._shm.open("rb"))
                index = mmap.mmap(shm.fileno(), _COPYING.stop, access=mmap.ACCESS_READ)
                self._shm_id, self._index = shm_id, self._maps.enter_context(index)
            if self._checkpoint_progress() is None:  # as it looks after a crash
                self._checkpoint("PASSIVE")
            self._progress, found = self._checkpoint_progress(), self._path.stat()
            self._ids = _identity(found), _identity(self._wal.stat())
            self._written_at = found.st_mtime_ns

    def _is_in_place(self) -> bool:
        progress = self._checkpoint_progress()
        try:
            found, wal = self._path.stat(), self._wal.stat()
        except OSError:
            return False
        if (_identity(found), _identity(wal)) != self._ids:
            return False
        # Copying over a file keeps its identity. SQLite itself writes to it only in a checkpoint.
        if found.st_mtime_ns != self._written_at and self._progress is not None:
            self._is_overwritten |= self._checkpoint_progress() == self._progress
        self._progress, self._written_at = progress, found.st_mtime_ns
        return not self._is_overwritten

    def _checkpoint_progress(self) -> bytes | None:
        """Differs after any program's checkpoint, and is None during one."""
        index = self._index[:]
        return index[_SALT] + index[_COPIED] if index[_COPIED] == index[_COPYING] else None

    def _checkpoint(self, mode: str) -> None:
        try:
            self._held.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()
        except sqlite3.Error as error:
            _log.info("Can't fold the latest moves into %s: %s", self._path, error)

    def _rescue(self) -> str:
        """What is open can still be read, until the server stops."""
        if self._is_overwritten:
            return f"{self._path} was written over: restore a backup under a new name."
        copy = beside(self._path, time.strftime(".rescued-%Y%m%d-%H%M%S"))
        try:
            copy.touch(0o600, exist_ok=False)  # it shows every hand
            with closing(sqlite3.connect(copy)) as target:
                self._held.backup(target)
        except (OSError, sqlite3.Error) as error:
            return f"No copy of it could be saved: {error}"
        # This saves the moves in a deleted -wal file, and keeps ours from damaging a replacement.
        self._checkpoint("TRUNCATE")
        return f"Every match as it stood is saved in {copy}"


def _identity(found: os.stat_result) -> tuple[int, int]:
    return found.st_dev, found.st_ino
