"""A server that meets what a later release stored says so, and leaves it alone."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.store.test_damage import DEAL, ROW, get, harm, in_third_round, stored_pad

_SET = "UPDATE events SET data = json_set(data, {}) {}".format
TABLE_NEWS = {
    "event": f"UPDATE events SET kind = 'swap' {ROW}",
    "field": _SET("'$.doubled', 1", ROW),
    "notice": f"UPDATE events SET kind = 'notice', data = json_object('code', 'swapped', "
    f"'facts', json_object()) {ROW}",
    "setting": _SET("'$.checkpoint.room.teams', 2", DEAL),
    "pace": _SET("'$.checkpoint.room.pace', 'glacial'", DEAL),
    "bot": _SET("'$.checkpoint.room.seats[1].bot', 'oracle'", DEAL),
    "house rule": _SET("'$.checkpoint.room.rules.jokers', 2", DEAL),
    "answer to a rule": _SET("'$.checkpoint.room.rules.start', 'auction'", DEAL),
    "preset": _SET("'$.checkpoint.room.rules.preset', 'martian'", DEAL),
}
PAD_NEWS = {
    "event": (f"UPDATE events SET kind = 'photo' {ROW}", 4),
    "field": (_SET("'$.bonus', 5", ROW), 4),
    "house rule": (_SET("'$.rules.jokers', 2", ROW), 1),
}


def events_of(server, code):
    with closing(sqlite3.connect(server.database)) as connection:
        return connection.execute("SELECT * FROM events WHERE code = ?", [code]).fetchall()


@pytest.mark.parametrize("news", TABLE_NEWS)
def test_a_table_from_a_newer_release_is_left_alone(server, news):
    stage = in_third_round()
    north, south = stage.on(server)
    harm(server.database, TABLE_NEWS[news], north.code, stage.table.seq)
    before = events_of(server, north.code)
    for request in (("GET", ""), ("POST", "/end"), ("GET", "/record")):
        answer = north.request(*request)
        assert (answer.status_code, answer.json()["code"]) == (503, "table_too_new")
    page = get(north, f"/t/{north.code}", Accept="text/html").text
    assert ("newer version" in page, "damaged" in page) == (True, False)
    with pytest.raises(ConnectionClosed, match=r"4503.*newer"), north.live() as next_view:
        next_view()
    assert events_of(server, north.code) == before
    assert server.output.count(f"{south.code} is from a newer version") == 1


@pytest.mark.parametrize("news", PAD_NEWS)
def test_a_pad_from_a_newer_release_is_left_alone(server, news):
    keeper = stored_pad(server)
    statement, seq = PAD_NEWS[news]
    harm(server.database, statement, keeper.code, seq)
    answer = get(keeper, f"/api/pads/{keeper.code}").json()
    assert (answer["code"], "salvage" in answer) == ("pad_too_new", False)


def test_forgetting_waits_for_a_release_that_can_read_the_table(own_server):
    stage = in_third_round()
    north, south = stage.on(own_server)
    harm(own_server.database, TABLE_NEWS["field"], north.code, stage.table.seq)
    before = events_of(own_server, north.code)
    for path in ("download", "forget"):
        url = f"{own_server.url}/api/me/{path}"
        own_server.http.post(url, json={}, headers=north.headers).raise_for_status()
    assert events_of(own_server, north.code) == before
    readable = f"UPDATE events SET data = json_remove(data, '$.doubled') {ROW}"
    harm(own_server.database, readable, north.code, stage.table.seq)
    own_server.restart()
    south.view_when(lambda view: view["players"][0]["name"] != "North")
