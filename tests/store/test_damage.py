"""One damaged row harms one match."""

import sqlite3
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from mexican_train.game.record import from_record
from mexican_train.live.logs import TABLES
from mexican_train.store.cache import LogCache
from mexican_train.store.errors import Damaged
from mexican_train.store.events import StoredEvent
from mexican_train.store.logs import Commit, Store
from tests.server.test_me import me
from tests.store.test_prune import prune, stored
from tests.support.client import Client
from tests.support.loops import run
from tests.support.programs import run_command
from tests.support.staging import Stage

ROW = "WHERE code = :code AND seq = :seq"
HARMS = {
    "bad JSON": f"UPDATE events SET data = '{{\"move' {ROW}",
    "not an object": f"UPDATE events SET data = '[]' {ROW}",
    "no fields": f"UPDATE events SET data = '{{}}' {ROW}",
    "bad bytes": f"UPDATE events SET data = CAST(x'7b22ff223a317d' AS TEXT) {ROW}",
    "bad time": f"UPDATE events SET at = 'noon' {ROW}",
    "bad kind": f"UPDATE events SET kind = x'ff' {ROW}",
    "gap": f"DELETE FROM events {ROW}",
    "end missing": "DELETE FROM events WHERE code = :code AND seq >= :seq",
}
DEAL = "WHERE code = :code AND seq = (SELECT checkpoint FROM logs WHERE code = :code)"
TABLE_HARMS = {
    **HARMS,
    "illegal move": f"UPDATE events SET data = json_set(data, '$.move', '12-12@0') {ROW}",
    "no deal": f"DELETE FROM events {DEAL}",
    "bad checkpoint": f"UPDATE events SET data = json_remove(data, '$.checkpoint.room') {DEAL}",
    "bad scores": f"UPDATE events SET data = json_set(data, '$.checkpoint.results[0]', 1) {DEAL}",
    "checkpoint misplaced": "UPDATE logs SET checkpoint = :seq WHERE code = :code",
    "checkpoint past the end": "UPDATE logs SET checkpoint = 9999 WHERE code = :code",
}
SUMMARIES = [
    "'{\"sta'",
    "NULL",
    "'{}'",
    "7",
    "CAST(x'ff' AS TEXT)",
    "json_set(summary, '$.players', 3)",
]


def harm(database, statement, code, seq=0):
    with closing(sqlite3.connect(database)) as connection, connection:
        assert connection.execute(statement, {"code": code, "seq": seq}).rowcount


def in_third_round():
    stage = Stage(["North", "South"], {"set": 6}).rounds(2).deal()
    return stage.play(until=lambda table: len(table.played) == 3)


def get(client, path, **headers):
    headers = {**client.headers, "Cookie": "", **headers}
    return client.server.http.get(client.server.url + path, headers=headers)


def stored_pad(server):
    """A pad with two rounds scored, moved to a code that the server has not loaded."""
    made = server.http.post(
        f"{server.url}/api/pads", json={"players": ["North", "South"]}, headers={"Cookie": ""}
    ).json()
    keeper = Client(server, made["code"][::-1], made["token"])
    for n, points in enumerate([11, 12, 21, 22]):
        entry = {"id": f"entry-{n:08}", "round": n // 2 + 1, "player": n % 2, "score": str(points)}
        url = f"{server.url}/api/pads/{made['code']}/entries"
        server.http.post(url, json=entry, headers=keeper.headers).raise_for_status()
    with closing(sqlite3.connect(server.database)) as connection, connection:
        for table in ("logs", "events", "members"):
            move = f"UPDATE {table} SET code = ? WHERE code = ?"
            connection.execute(move, (keeper.code, made["code"]))
    return keeper


@pytest.mark.parametrize("kind", TABLE_HARMS)
def test_a_damaged_match_says_so_once_and_gives_up_its_sound_rounds(server, kind):
    stage = in_third_round()
    north, _ = stage.on(server)
    harm(server.database, TABLE_HARMS[kind], north.code, stage.table.seq - 1)
    for request in (("GET", ""), ("POST", "/ready")):
        status, detail = north.refusal(*request)
        assert (status, f"table {north.code} is damaged" in detail) == (503, True)
    link = f"/api/tables/{north.code}/record"
    assert f'href="{link}"' in get(north, f"/t/{north.code}", Accept="text/html").text
    assert from_record(get(north, link).json()).totals == stage.table.totals
    assert server.output.count(north.code) == 1
    assert get(north, "/healthz").status_code == 200


@pytest.mark.parametrize("kind", HARMS)
def test_a_damaged_pad_says_so_once_and_gives_up_its_sound_scores(server, kind):
    keeper = stored_pad(server)
    harm(server.database, HARMS[kind], keeper.code, 4)
    refusal = get(keeper, f"/api/pads/{keeper.code}")
    assert refusal.status_code == 503
    assert f"pad {keeper.code} is damaged" in get(keeper, f"/t/{keeper.code}").text
    sheet = get(keeper, refusal.json()["salvage"]).text
    assert (",11,12" in sheet, "21" in sheet, "22" in sheet) == (True, False, False)
    assert server.output.count(keeper.code) == 1


def test_damage_to_an_old_round_shortens_the_record_and_play_goes_on(server):
    stage = in_third_round()
    north, _ = stage.on(server)
    assert "Match-Damaged" not in north.request("GET", "/record").headers
    second_deal = [n for n, it in enumerate(stage.events, 1) if it.kind == "deal"][1]
    harm(server.database, HARMS["bad JSON"], north.code, second_deal + 1)
    assert north.view()["totals"] == stage.table.totals
    record = north.request("GET", "/record")
    assert (len(record.json()["rounds"]), "Match-Damaged" in record.headers) == (1, True)


def test_a_watcher_is_told_and_a_mended_match_needs_no_restart(server):
    stage = in_third_round()
    north, _ = stage.on(server)
    harm(
        server.database, f"UPDATE events SET data = '!' || data {ROW}", north.code, stage.table.seq
    )
    with pytest.raises(ConnectionClosed, match=r"4503.*damaged"), north.live() as next_view:
        next_view()
    mend = f"UPDATE events SET data = substr(data, 2) {ROW}"
    harm(server.database, mend, north.code, stage.table.seq)
    assert len(north.view()["history"]) == 3


def test_a_damaged_log_is_no_longer_due(store):
    async def scenario():
        with pytest.raises(Damaged):
            await LogCache(store, TABLES).read("A")

    store.append(Commit("A", "table", 1, [StoredEvent("move", {}, 1.0)], 1.0))
    store.append(Commit("B", "table", 1, [StoredEvent("say", {"text": "hello"}, 1.0)], 1.0))
    run(scenario())
    assert store.due("table", time.time()) == ["B"]


@pytest.mark.parametrize("summary", [*SUMMARIES, "json_set(summary, '$.seat_of', json('{}'))"])
def test_a_damaged_summary_is_made_again_from_the_log(server, summary):
    north, _ = in_third_round().on(server)
    before = me(north)
    harm(server.database, f"UPDATE logs SET summary = {summary} WHERE code = :code", north.code)
    assert me(north) == me(north) == before
    assert server.output.count(north.code) == 1


@pytest.mark.parametrize("summary", SUMMARIES)
def test_a_pad_with_a_damaged_summary_is_still_listed(server, summary):
    keeper = stored_pad(server)
    harm(server.database, f"UPDATE logs SET summary = {summary} WHERE code = :code", keeper.code)
    assert [(pad["status"], pad["players"]) for pad in me(keeper)["pads"]] == [
        ("playing", ["North", "South"])
    ]
    harm(server.database, HARMS["gap"], keeper.code, 2)
    assert [(pad["status"], pad["code"]) for pad in me(keeper)["pads"]] == [
        ("damaged", keeper.code)
    ]
    assert keeper.code in get(keeper, "/pad").text


def test_a_match_that_cannot_be_summed_up_is_named_beside_the_others(server):
    north, _ = in_third_round().on(server)
    other = Client(server, token=north.token).do("POST", name="North")["code"]
    harm(
        server.database,
        "UPDATE logs SET summary = '', checkpoint = 9999 WHERE code = :code",
        north.code,
    )
    history = me(north)
    assert [match["code"] for match in history["unfinished"]] == [other]
    assert history["damaged"] == [north.code]


def test_commands_name_what_is_damaged_and_prune_keeps_it(tmp_path):
    database = str(tmp_path / "tables.db")
    mendable, ruined = (stored(database, 40, is_finished=True).table.code for _ in range(2))
    for code in (mendable, ruined):
        harm(database, "UPDATE logs SET summary = '{' WHERE code = :code", code)
    harm(database, HARMS["bad JSON"], ruined, 2)
    assert f"Keeping {ruined}, which is damaged" in prune(database, "--yes").output
    with closing(Store(database)) as store:
        assert list(store.heads([mendable, ruined])) == [ruined]
    recovery = run_command("recover", ruined, "--db", database)
    assert (recovery.returncode, "Traceback" in recovery.stderr) == (1, False)
    assert f"table {ruined} is damaged, so" in recovery.stderr
    assert "Deleted 1 table" in prune(database, "--yes", "--unfinished").output
