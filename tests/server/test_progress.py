import sqlite3
from contextlib import closing

import pytest

from mexican_train import fast
from tests.support.client import Client, play_round
from tests.support.programs import command_after, needed
from tests.support.server import Server, eventually
from tests.support.staging import Stage

SMALL = {"set": 6, "engines": [6, 5]}


def get(client, path, **query):
    headers = {**client.headers, "Cookie": ""}
    url = client.server.url + path
    return client.server.http.get(url, params=query, headers=headers, timeout=600).json()


def progress(client):
    return eventually(lambda: not (it := get(client, "/api/me/progress"))["waiting"] and it, 600)


@pytest.fixture
def _numba():
    needed(fast.is_available(), "Numba")


def test_a_stranger_has_no_progress(server):
    found = progress(Client(server))
    assert (found["standards"], found["records"], found["figures"]["rounds"]) == ([], [], 0)


@pytest.mark.usefixtures("_numba")
def test_a_hint_keeps_only_that_players_round_out_even_across_a_restart(own_server):
    stage = Stage(["North", "South"], SMALL).deal().play(until=lambda table: table.turn == 0)
    north, south = stage.on(own_server)
    url, version = f"{own_server.url}/api/tables/{north.code}/hint", north.view()["version"]
    hint = own_server.http.post(url, json={"version": version}, headers=north.headers, timeout=600)
    assert (hint.status_code, north.view()["version"]) == (200, version)
    own_server.restart()
    play_round(north, south)
    north.start()
    play_round(north, south)

    for client, counted in ((north, [2]), (south, [1, 2])):
        found, seat = progress(client), client.view()["seat"]
        path = f"/api/tables/{client.code}"
        lost = [get(client, f"{path}/ratings", round=n, seat=seat)["lost"] for n in counted]
        [standard] = found["standards"]
        assert (found["hinted"], found["older"]) == (2 - len(counted), 0)
        assert (standard["rounds"], standard["levels"]) == (len(counted), {})
        assert standard["trend"][-1]["lost"] == pytest.approx(sum(lost) / len(lost), abs=0.01)

    path = f"/api/tables/{north.code}/match-review"
    review = get(north, path)
    leads = [theirs - own for own, theirs in north.view()["scores"]]
    assert ([it["luck"] - it["lost"] for it in review["rounds"]], review["waiting"]) == (leads, 0)
    assert get(north, path, seat=2)["code"] == "record_lacks_seat"


@pytest.mark.usefixtures("_numba")
def test_a_round_is_reviewed_as_it_ends_with_nobody_asking(tmp_path):
    def stored():
        with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
            return database.execute("SELECT round, seat FROM reviews").fetchall()

    with Server(tmp_path / "tables.db", env={"_MEXICAN_TRAIN_SKIP_PRECOMPILING": ""}) as server:
        [north] = Stage(["North", "South:chain"], SMALL).deal().on(server)
        play_round(north)
        assert eventually(stored, 600) == [(1, 0)]


def test_without_numba_it_says_so_and_still_gives_the_record(tmp_path):
    command = command_after("import sys; sys.modules['numba'] = None")
    with Server(tmp_path / "tables.db", command=command) as server:
        stage = Stage(["North", "South:chain", "East:random", "West:chain"], SMALL).rounds(2)
        [north] = stage.on(server)
        found = progress(north)
    assert (found["stuck"], found["standards"]) == (2, [])
    assert "Numba" in found["trouble"]
    record = {"matches": 1, "wins": int(0 in stage.table.outcome.winners), "fair_share": 0.25}
    assert found["records"] == [{"level": "random", **record}, {"level": "chain", **record}]
