import sqlite3
from contextlib import closing

import pytest

from tests.support.client import Client, play_round
from tests.support.staging import Stage

pytest.importorskip("numba")

ONE_ROUND = {"set": 6, "engines": [6]}


def ratings(client, **query):
    url = f"{client.server.url}/api/tables/{client.code}/ratings"
    return client.server.http.get(url, params=query, headers=client.headers, timeout=600)


def test_a_finished_round_is_reviewed_once_and_then_read_from_the_database(own_server, tmp_path):
    north = Client.host(own_server, rules=ONE_ROUND)
    south = north.guest()
    north.start()
    assert ratings(north).json()["code"] == "nothing_to_review"
    play_round(north, south)
    assert ratings(north, round=2).json()["code"] == "record_lacks_round"
    assert ratings(north, seat=10**30).json()["code"] == "record_lacks_seat"
    first = ratings(north, seat=1).json()
    assert first["points"] == north.do("GET", "/rounds")[0]["scores"][1]

    def edit(old, new):
        with closing(sqlite3.connect(tmp_path / "tables.db")) as database, database:
            query = "UPDATE reviews SET findings = replace(findings, ?, ?)"
            assert database.execute(query, (old, new)).rowcount == 1

    own_server.kill()
    edit('"engine":6', '"engine":5')
    own_server.start()
    assert ratings(north, seat=1).json() == {**first, "engine": 5}

    own_server.kill()
    edit("{", "?")
    own_server.start()
    assert ratings(north, seat=1).json() == first


def test_a_round_in_play_is_in_neither_the_record_nor_the_ratings(server):
    stage = Stage(["North", "South"], {"preset": "short"}).rounds(1)
    north, _ = stage.on(server)
    before = north.do("GET", "/record")
    north.start()
    assert north.view()["status"] == "playing"
    assert north.do("GET", "/record") == before
    assert len(before["rounds"]) == 1
    assert ratings(north, round=2).json()["code"] == "record_lacks_round"
