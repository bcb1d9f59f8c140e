"""An SQLite file that goes away, or goes read-only, under a running server."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from mexican_train.store.errors import StoreError
from mexican_train.store.events import StoredEvent
from mexican_train.store.logs import Commit, Store
from mexican_train.store.maintenance import back_up
from tests.store.test_faults import HANDS, moves_of, refused_move
from tests.support.programs import COMMAND, needed
from tests.support.server import Server
from tests.support.staging import small_table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file")


def health(server):
    return server.http.get(f"{server.url}/healthz").status_code


def say(store, seq, text="hello"):
    store.append(Commit("A", "table", seq, [StoredEvent("say", {"text": text}, 1.0)], None))


def said_in(path):
    with closing(Store(str(path))) as store:
        return len(store.after("A", 0))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "tables.db"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


@pytest.fixture
def anchored(path, backup):
    """It has two events, and its backup one."""
    with closing(Store(str(path))) as store:
        store.anchor()
        say(store, 1)
        back_up(str(path), backup)
        say(store, 2)
        yield store


LOSSES = {
    "deleted": lambda path, _backup: path.unlink(),
    "log deleted": lambda path, _backup: Path(f"{path}-wal").unlink(),
    "replaced": lambda path, backup: backup.replace(path),
    "folder deleted": lambda path, _backup: shutil.rmtree(path.parent),
    "copied over": lambda path, backup: shutil.copy2(backup, path),
    "emptied": lambda path, _backup: path.write_bytes(b""),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_file_takes_no_change_and_says_so_once(anchored, path, backup, loss, caplog):
    LOSSES[loss](path, backup)
    for attempt in (lambda: say(anchored, 3), anchored.ping, anchored.ping):
        with pytest.raises(StoreError, match="deleted, moved or replaced"):
            attempt()
    assert caplog.text.count("Changes are refused") == 1
    assert path.exists() == (loss not in {"deleted", "folder deleted"})


@pytest.mark.parametrize(("loss", "left"), [("log deleted", 2), ("replaced", 1)])
def test_what_was_acknowledged_is_rescued_and_a_replacement_unharmed(path, backup, loss, left):
    with Server(path) as server:
        with closing(Store(str(path))) as store:
            say(store, 1)
            back_up(str(path), backup)
            say(store, 2)
        LOSSES[loss](path, backup)
        assert health(server) == 503
        (rescued,) = path.parent.glob("tables.db.rescued-*")
        assert str(rescued) in server.output
    assert (said_in(rescued), said_in(path)) == (2, left)


def test_checkpoints_by_any_program_are_not_taken_for_a_replacement(anchored, path):
    with closing(sqlite3.connect(path)) as other:
        for seq, mode in enumerate(["PASSIVE", "TRUNCATE", "RESTART", "PASSIVE"] * 3, start=3):
            say(anchored, seq, "x" * 900_000 * (seq % 3) ** 2)  # the largest set off our own
            other.execute(f"PRAGMA wal_checkpoint({mode})")
            anchored.ping()
    assert anchored.heads(["A"]) == {"A": 14}


def test_a_move_is_refused_while_the_file_is_away(own_server, path):
    north, _ = small_table(own_server, HANDS)
    north.view()
    away = Path(own_server.database).rename(path.parent)
    assert "deleted, moved or replaced" in refused_move(north)
    assert health(own_server) == 503
    away.rename(own_server.database)
    assert health(own_server) == 200
    north.move("12-1@0")
    own_server.restart()
    assert moves_of(north) == ["12-1@0"]


def bound_by_permissions():
    """The command, without root's right to write to any file."""
    if os.geteuid():
        return COMMAND
    setpriv = needed(shutil.which("setpriv"), "setpriv (apt-get install util-linux)")
    return [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override", *COMMAND]


@pytest.mark.parametrize("files", ["tables.db", "tables.db*"])
def test_a_read_only_database_is_unhealthy_until_it_is_mended(path, files):
    def permit(mode):
        for file in path.parent.glob(files):
            if file.suffix != ".lock":
                file.chmod(mode)

    with Server(path, command=bound_by_permissions()) as server:
        north, _ = small_table(server, HANDS)
        permit(0o444)
        assert health(server) == 503
        server.kill()
        with suppress(AssertionError):
            server.start()  # which expects it to be healthy
        assert health(server) == 503
        assert "read-only" in refused_move(north)
        permit(0o644)
        north.move("12-1@0")
        assert health(server) == 200
        server.restart()
        assert moves_of(north) == ["12-1@0"]
