import time
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from mexican_train.cli import app
from mexican_train.live.logs import TABLES
from mexican_train.store.database import open_database
from mexican_train.store.logs import Commit, Store
from mexican_train.store.maintenance import delete_unchanged
from mexican_train.store.schema import events, logs, members
from mexican_train.table.events import Chatted, Ended
from tests.support.client import Client
from tests.support.staging import Stage

DAY = 86_400


def stored(database, days_ago, is_finished):
    stage = Stage(["North", "South"]).deal()
    if is_finished:
        stage.add(Ended())
    stage.events = [replace(happened, at=time.time() - days_ago * DAY) for happened in stage.events]
    with closing(Store(database)) as store:
        stage.write(store)
    return stage


def codes_in(database):
    engine = open_database(database)
    with engine.connect() as connection:
        found = [set(connection.scalars(select(table.c.code))) for table in (logs, events, members)]
    engine.dispose()
    assert found[0] == found[1] == found[2]
    return found[0]


def prune(database, *options, answer=""):
    arguments = ["prune", "--older-than", "30", "--db", database, *options]
    return CliRunner().invoke(app, arguments, input=answer)


@pytest.fixture
def database(location):
    return location


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_nothing_goes_without_a_yes(database, answer):
    code = stored(database, 31, is_finished=True).table.code
    result = prune(database, answer=answer)
    assert result.exit_code == 1
    assert code in result.output
    assert "North, South" in result.output
    assert codes_in(database) == {code}


def test_only_old_finished_matches_go_unless_more_is_asked(database):
    stored(database, 31, is_finished=True)
    unfinished = stored(database, 31, is_finished=False).table.code
    recent = stored(database, 29, is_finished=True).table.code
    assert "Deleted 1 table." in prune(database, answer="y\n").output
    assert codes_in(database) == {unfinished, recent}
    assert "Nothing to delete." in prune(database).output
    assert "Deleted 1 table." in prune(database, "--unfinished", "--yes").output
    assert codes_in(database) == {recent}


def test_a_table_that_wakes_while_the_operator_reads_the_list_is_kept(database):
    codes = [stored(database, 31, is_finished=False).table.code for _ in range(23)]
    with closing(Store(database)) as store:
        store.append(
            Commit(
                codes[0],
                "table",
                3,
                [TABLES.codec.write(Chatted("Back again", at=time.time()))],
                None,
            )
        )
    engine = open_database(database)
    assert delete_unchanged(engine, codes, time.time() - 30 * DAY) == 22
    engine.dispose()
    assert codes_in(database) == {codes[0]}


def test_a_running_server_copes_with_a_pruned_table(own_server):
    stage = stored(own_server.database, 31, is_finished=False)
    player = Client(own_server, stage.table.code, stage.tokens[stage.table.turn])
    with player.live() as next_view:
        view = next_view()
        assert "Deleted 1 table." in prune(own_server.database, "--unfinished", "--yes").output
        assert player.refusal("GET", "/record")[0] == 404
        move = {"version": view["version"], "move": view["legal"][0]}
        assert player.refusal("POST", "/moves", **move)[0] == 404
    assert player.refusal("GET")[0] == 404
    assert codes_in(own_server.database) == set()
    assert Client.host(own_server, bots=["greedy"]).start()["status"] == "playing"
