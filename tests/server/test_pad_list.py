"""A person's pads, and the next game's."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.server.test_pads import Phone, guest


def open_pad(phone, players, *rounds, **rules):
    phone.code = ""
    phone.code = phone.send("POST", players=players, rules=rules).json()["code"]
    for number, scores in enumerate(rounds, 1):
        for player, points in enumerate(scores):
            assert phone.enter(number, player, str(points)).status_code == 200
    return phone


def pads_of(server, token):
    headers = {"Authorization": f"Bearer {token}"}
    return server.http.get(f"{server.url}/api/me", headers=headers).json()["pads"]


def test_every_pad_is_listed_with_its_date_and_winners(server):
    keeper, began = Phone(server), time.time()
    codes = [open_pad(keeper, ["A", f"B{n}"], [5, 0], engines=[9]).code for n in range(12)]
    pads = pads_of(server, keeper.token)
    assert [it["code"] for it in pads] == codes[::-1]
    assert [it["winners"] for it in pads] == [[f"B{n}"] for n in reversed(range(12))]
    assert all(began <= it["played_at"] <= time.time() for it in pads)


def test_playing_again_opens_one_pad_however_often_it_is_asked(server):
    keeper = open_pad(Phone(server), ["A", "B", "C"], [5, 0, 9])
    friend = guest(keeper, 1)
    assert keeper.send("POST", "/again").status_code == 409
    assert keeper.send("DELETE", "/players/0").json()["players"][0]["is_removed"]
    assert keeper.send("POST", "/end").json()["winners"] == [1]
    (ended,) = pads_of(server, keeper.token)
    assert (ended["players"], ended["winners"], ended["ended_early"]) == (["B", "C"], ["B"], True)
    assert friend.send("POST", "/again").status_code == 403
    with ThreadPoolExecutor(4) as pool:
        asked = pool.map(lambda _: keeper.send("POST", "/again").json()["next_pad"], range(4))
    (code,) = set(asked)
    for phone in (keeper, friend):
        fresh, last = pads_of(server, phone.token)
        assert (fresh["code"], fresh["round"], last) == (code, 0, ended)


def test_a_pad_whose_stored_summary_names_no_winner_is_listed_with_one(own_server):
    keeper = open_pad(Phone(own_server), ["A", "B"], [5, 0], engines=[9])
    expected = pads_of(own_server, keeper.token)
    older = {"status": "finished", "players": ["A", "B"], "round": 1, "rounds": 1}
    with closing(sqlite3.connect(own_server.database)) as database, database:
        changed = database.execute("UPDATE logs SET summary = ?", [json.dumps(older)])
        assert changed.rowcount == 1
    assert pads_of(own_server, keeper.token) == expected
    assert expected[0]["winners"] == ["B"]
