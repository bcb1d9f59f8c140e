"""Only a server folds the -wal file in, which keeps SQLite's WAL-reset fault out of reach."""

import sqlite3
import time
from contextlib import closing

from sqlalchemy import text

from mexican_train.store.events import StoredEvent
from mexican_train.store.logs import Commit, Store
from tests.store.test_prune import DAY, prune
from tests.support.programs import run_command


def write_past_a_checkpoint(store):
    event = StoredEvent("say", {"text": "x" * 5_000_000}, time.time() - 99 * DAY)
    store.append(Commit("BIG", "table", 1, [event], None))


def test_commands_beside_a_server_never_checkpoint(tmp_path):
    path = tmp_path / "t.db"
    Store(str(path)).close()
    with closing(sqlite3.connect(path)) as server:
        server.execute("PRAGMA schema_version").fetchall()
        before = path.read_bytes()
        with closing(Store(str(path))) as store:
            write_past_a_checkpoint(store)
        assert run_command("backup", str(tmp_path / "copy.db"), "--db", str(path)).returncode == 0
        assert "Deleted 1 table" in prune(str(path), "--unfinished", "--yes").output
        assert path.read_bytes() == before


def test_a_server_does(tmp_path):
    path = tmp_path / "t.db"
    with closing(Store(str(path))) as store:
        store.anchor()
        write_past_a_checkpoint(store)
        assert path.stat().st_size > 5_000_000
        assert store.rows(text("PRAGMA integrity_check")) == [("ok",)]
