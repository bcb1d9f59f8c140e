import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mexican_train.store.errors import StoreError
from mexican_train.store.logs import Store
from mexican_train.store.maintenance import back_up
from tests.support.client import Client, play_round
from tests.support.programs import run_command
from tests.support.server import Server
from tests.support.staging import Stage


def test_a_backup_made_during_play_is_restored_and_played_on(own_server, tmp_path):
    north = Client.host(own_server, bots=["greedy"])
    north.start()
    scores = play_round(north)["scores"]
    north.start()
    copy, acknowledged = tmp_path / "new folder" / "copy.db", north.view()["revision"]
    with ThreadPoolExecutor(1) as thread:
        backup = thread.submit(run_command, "backup", copy, "--db", own_server.database)
        while not backup.done():
            if north.view()["legal"]:
                north.move()
            north.do("PATCH", help=not north.view()["revision"] % 2)
    assert backup.result().returncode == 0, backup.result().stderr
    assert list(copy.parent.iterdir()) == [copy]

    with closing(Store(own_server.database)) as live, closing(Store(str(copy))) as saved:
        log = saved.after(north.code, 0)
        assert len(log) >= acknowledged
        assert log == live.after(north.code, 0)[: len(log)]
    with Server(copy) as restored:
        returning = Client(restored, north.code, north.token)
        assert returning.view()["scores"][:1] == scores
        assert len(play_round(returning)["scores"]) == 2


@pytest.mark.parametrize("existing", ["copy.db", "copy.db-wal"])
def test_a_backup_never_overwrites(tmp_path, existing):
    Store(database := str(tmp_path / "tables.db")).close()
    (tmp_path / existing).write_text("precious")
    with pytest.raises(StoreError, match="already exists"):
        back_up(database, tmp_path / "copy.db")
    assert (tmp_path / existing).read_text() == "precious"
    assert {file.name for file in tmp_path.iterdir()} == {"tables.db", existing}


def test_a_backup_that_fails_leaves_no_file(tmp_path):
    Store(str(database := tmp_path / "tables.db")).close()
    with closing(sqlite3.connect(database)) as connection:
        where = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(where, ["events"]).fetchone()
    with database.open("r+b") as file:  # a table's page, since a backup builds its indexes afresh
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with pytest.raises(StoreError, match="damaged"):
        back_up(str(database), tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == [database]


def test_a_postgresql_dump_is_restored_whole(postgres, tmp_path):
    first, second = postgres.new_database(), postgres.new_database()
    stage, dump = Stage(["North", "South"]).rounds(1), tmp_path / "friday.dump"
    with closing(Store(first)) as live:
        stage.write(live)
        log = live.after(stage.table.code, 0)
        postgres.tool("pg_dump", "--format=custom", f"--file={dump}", first)
    postgres.tool("pg_restore", f"--dbname={second}", dump)
    with closing(Store(second)) as restored:
        assert restored.after(stage.table.code, 0) == log
    assert len(log) == len(stage.events)


def test_for_postgresql_it_names_the_tool_to_use(tmp_path):
    with pytest.raises(StoreError, match="pg_dump"):
        back_up("postgresql:///tables", tmp_path / "copy.db")
