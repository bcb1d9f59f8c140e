"""Databases that are full, locked, in use or not ours."""

import sqlite3
import sys
from contextlib import closing

import pytest
from sqlalchemy import Engine, event, exc

from mexican_train.store.database import open_database, sole_server
from mexican_train.store.errors import StoreError, explained
from mexican_train.store.events import StoredEvent
from mexican_train.store.logs import Commit, Store
from tests.support.programs import needed, run_command
from tests.support.staging import small_table

HANDS = ["12-1 1-2 2-3", "12-4 4-5 5-6"]


def contents(folder):
    """Every file but the index of SQLite's log, which is scratch space for any reader."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".db-shm"}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def refused_move(player):
    """What a player is told of a move that must fail and leave the table as it was."""
    before = player.view()
    status, detail = player.refusal("POST", "/moves", version=before["version"], move="12-1@0")
    after = player.view()
    assert status == 503
    for field in ("version", "revision", "hand", "legal", "round", "history"):
        assert after[field] == before[field]
    return detail


def moves_of(player):
    return [played["move"] for played in player.view()["history"]]


def test_a_locked_database_refuses_a_move_and_takes_it_later(own_server):
    north, _ = small_table(own_server, HANDS)
    with closing(sqlite3.connect(own_server.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked by another program" in refused_move(north)
    north.move("12-1@0")
    assert moves_of(north) == ["12-1@0"]


def test_a_server_that_can_write_no_more_refuses_a_move_and_takes_it_later(own_server, tmp_path):
    needed(sys.platform == "linux", "Linux, to limit a running process's files")
    import resource

    north, _ = small_table(own_server, HANDS)
    room = (tmp_path / "tables.db-wal").stat().st_size + 1000  # so the write is torn
    usual = resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    assert "full" in refused_move(north)
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, usual)
    north.move("12-1@0")
    own_server.restart()
    assert moves_of(north) == ["12-1@0"]


@pytest.mark.parametrize(
    ("pragma", "words"), [("max_page_count=1", "is full"), ("query_only=ON", "read-only")]
)
def test_a_commit_that_is_refused_leaves_none_of_its_events(tmp_path, pragma, words):
    def restrict(connection):
        connection.connection.execute(f"PRAGMA {pragma}")

    first, small, large = (StoredEvent("say", {"text": "x" * size}, 1.0) for size in (1, 2, 50_000))
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        store.append(Commit("CODE", "table", 1, [first], None))
        event.listen(Engine, "begin", restrict)
        try:
            with pytest.raises(StoreError, match=words):
                store.append(Commit("CODE", "table", 2, [small, large], 5.0))
        finally:
            event.remove(Engine, "begin", restrict)
        assert store.after("CODE", 0) == [(1, first)]
        assert store.due("table", 10.0) == []


def newer(path):
    open_database(str(path)).dispose()
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")


def newer_and_killed(path):
    """The upgrade is still in the write-ahead log."""
    engine = open_database(str(path))
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")
    files = {file: file.read_bytes() for file in path.parent.iterdir()}
    engine.dispose()
    for file, content in files.items():
        file.write_bytes(content)


def cut_short(path):
    open_database(str(path)).dispose()
    path.write_bytes(path.read_bytes()[:5000])


NOT_OURS = "not a Mexican Train database"
UNUSABLE = {
    "newer": (newer, "newer version"),
    "newer and killed": (newer_and_killed, "newer version"),
    "foreign": (lambda path: run_sql(path, "CREATE TABLE logs (line)"), NOT_OURS),
    "foreign with a log": (
        lambda path: run_sql(path, "PRAGMA journal_mode=WAL; CREATE TABLE alembic_version (v)"),
        NOT_OURS,
    ),
    "text": (lambda path: path.write_text('{"format": 1}\n' * 50), NOT_OURS),
    "one byte": (lambda path: path.write_bytes(b"\n"), NOT_OURS),
    "cut short": (cut_short, "damaged"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_a_file_that_is_not_ours_to_use_is_refused_untouched(tmp_path, kind):
    make, words = UNUSABLE[kind]
    make(path := tmp_path / "tables.db")
    before = contents(tmp_path)
    with pytest.raises(StoreError, match=words):
        Store(str(path))
    with pytest.raises(StoreError, match=words), sole_server(str(path)):
        pass
    assert contents(tmp_path) == before


def test_a_second_server_is_refused_until_the_first_dies(own_server, tmp_path):
    north, _ = small_table(own_server, HANDS, moves="12-1@0")
    before = contents(tmp_path)
    second = run_command("serve", "--no-browser", "--port", 0, "--db", own_server.database)
    assert (second.returncode, second.stdout) == (1, "")
    assert "another server is using it" in second.stderr
    assert contents(tmp_path) == before
    own_server.restart()
    assert moves_of(north) == ["12-1@0"]


def test_a_file_is_held_under_any_spelling_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "100% Zoë's #1.db"
    with sole_server(str(tmp_path / name)):
        Store(name).close()
        with pytest.raises(StoreError, match="another server"), sole_server(f"sqlite:///{name}"):
            pass
    with sole_server(name):
        Store(name).close()


def test_any_number_of_servers_may_name_one_postgresql_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with sole_server("postgresql:///tables"), sole_server("postgres:///tables"):
        assert contents(tmp_path) == {}


def test_a_folder_or_another_kind_of_address_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match="is a folder"):
        Store(str(tmp_path))
    with pytest.raises(StoreError, match="starts postgresql://") as refusal:
        Store("mysql://north:sesame@/tables")
    assert "sesame" not in str(refusal.value)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(
    ("sqlstate", "words"),
    [("53100", "full"), ("55P03", "locked"), ("25006", "read-only"), (None, "unreachable")],
)
def test_postgresql_s_faults_are_explained_without_quoting_the_driver(sqlstate, words):
    cause = Exception("postgresql://north:sesame@/tables")
    cause.sqlstate = sqlstate
    message = str(explained(exc.OperationalError("SELECT 1", None, cause)))
    assert words in message
    assert "sesame" not in message


@pytest.mark.parametrize("command", ["recover ABCDEF", "backup copy.db", "prune --older-than 1"])
def test_only_serve_creates_a_database(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    result = run_command(*command.split(), "--db", "mistyped/tables.db")
    assert result.returncode == 1
    assert "there is no database at" in result.stderr
    assert list(tmp_path.iterdir()) == []
