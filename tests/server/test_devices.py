"""One person on several browsers."""

import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from zipfile import ZipFile

import pytest
from websockets.exceptions import ConnectionClosed

from mexican_train.game.record import from_record
from mexican_train.identity.codes import digest, new_token, secret_digest
from mexican_train.store import reviews
from mexican_train.store.database import is_postgres
from mexican_train.store.logs import Store
from mexican_train.store.people import LINK_SECONDS, Browser, People
from mexican_train.table.events import Chatted, notice
from tests.support import postgres
from tests.support.client import Client, play_round
from tests.support.devices import Device
from tests.support.programs import ROOT
from tests.support.server import Server, eventually
from tests.support.staging import Stage

ONE_ROUND = {"set": 6, "engines": [6]}
TWO_ROUNDS = {"set": 6, "engines": [6, 5]}


def with_a_past(server, seed=0):
    (client,) = Stage(["North", "Piston:greedy"], ONE_ROUND, seed).rounds(1).on(server)
    return Device(server, client.token)


def sql(server, statement, *values):
    if is_postgres(server.database):
        return postgres.sql(server.database, statement.replace("?", "%s"), *values)
    with closing(sqlite3.connect(server.database)) as database, database:
        return database.execute(statement, values).fetchall()


def stored(server, code):
    rows = sql(server, "SELECT data FROM events WHERE code = ?", code)
    return str(rows + sql(server, "SELECT summary FROM logs WHERE code = ?", code))


def test_two_pasts_become_one_and_keep_their_dates(server):
    old, new = with_a_past(server, 1), with_a_past(server, 2)
    pad = new.do("POST", "/pads", players=["A", "B"])["code"]
    new.do("POST", f"/pads/{pad}/entries", id="one", round=1, player=0, score="7")
    matches = new.history()["finished"] + old.history()["finished"]
    secret = old.link(name="North")
    offer = new.do("POST", "/me/join/preview", secret=secret)
    assert (offer["name"], offer["theirs"], offer["yours"]) == (
        *("North", {"matches": 1, "pads": 0}, {"matches": 1, "pads": 1}),
    )
    assert new.history()["finished"] == matches[:1]

    assert new.join(secret.lower().replace("-", " ")) == {"settings": {"name": "North"}}
    assert old.history() == new.history()
    assert old.history()["finished"] == matches
    assert old.history()["figures"]["rounds"] == 2
    view = old.do("GET", f"/pads/{pad}")
    assert view["is_keeper"]
    assert view["undo"]["id"] == "one"
    opened = new.do("POST", "/tables", name="North")["code"]
    assert old.do("GET", f"/tables/{opened}")["is_host"]


def test_a_link_works_once_and_briefly_and_is_not_stored(server):
    old, new, late = with_a_past(server), Device(server), Device(server)
    replaced, secret = old.link(), old.link()
    assert secret not in str(sql(server, "SELECT * FROM passes"))
    assert new.status("POST", "/me/join", secret=replaced) == 404
    old.join(secret)  # its maker doesn't spend it
    assert new.join(secret) == new.join(secret)
    assert late.status("POST", "/me/join", secret=secret) == 404
    secret = old.link()
    aged = "UPDATE passes SET made_at = made_at - ? WHERE digest = ?"
    sql(server, aged, LINK_SECONDS + 1, secret_digest(secret))
    assert late.status("POST", "/me/join/preview", secret=secret) == 404
    assert late.history()["finished"] == []


def test_of_those_who_race_for_a_link_one_wins(server):
    secret = Device(server).link()
    with ThreadPoolExecutor() as threads:
        tries = threads.map(
            lambda _: Device(server).status("POST", "/me/join", secret=secret), "abcd"
        )
    assert sorted(tries) == [200, 404, 404, 404]


def test_a_recovery_code_lasts_through_a_merge_until_it_is_replaced(server):
    lost, other = with_a_past(server), with_a_past(server)
    secret = lost.do("POST", "/me/recovery", settings={})["secret"]
    lost.join(other.link())
    for found in (Device(server), Device(server)):
        found.join(secret)
        assert len(found.history()["finished"]) == 2
    found.do("POST", "/me/recovery", settings={})
    assert Device(server).status("POST", "/me/join", secret=secret) == 404


def test_two_seats_at_one_table_are_both_kept(server):
    north, south = Stage(["North", "South"], TWO_ROUNDS).deal().on(server)
    heir, joiner = Device(server, south.token), Device(server, north.token)
    secret = heir.link()
    assert joiner.do("POST", "/me/join/preview", secret=secret)["both_sat_at"] == 1
    joiner.join(secret)
    for client in (north, south):
        view = client.view()
        assert (view["seats"], view["own_seat"], view["is_host"]) == ([0, 1], 1, True)
    assert play_round(north)["status"] == "round_over"
    assert len(heir.history()["unfinished"]) == 1


def test_a_pad_that_both_wrote_on_still_opens(server):
    keeper, other = Device(server), Device(server)
    pad = f"/pads/{keeper.do('POST', '/pads', players=['A', 'B'])['code']}"
    keeper.do("PATCH", pad, others_may_enter=True)
    other.do("POST", f"{pad}/players/1/claim")
    keeper.do("POST", f"{pad}/entries", id="a", round=1, player=0, score="7")
    keeper.do("POST", f"{pad}/undo", id="a")
    other.do("POST", f"{pad}/entries", id="b", round=1, player=1, score="9")
    before = keeper.do("POST", f"{pad}/redo", id="a")
    keeper.join(other.link())
    after = other.do("GET", pad)
    assert (after["is_keeper"], after["player"]) == (True, 1)
    assert after["rounds"] == before["rounds"]


def test_the_first_device_can_be_dropped_with_its_socket_and_its_link(server):
    (client,) = Stage(["North", "Piston:greedy"], pace="relaxed").deal().on(server)
    first, second = Device(server, client.token), Device(server)
    assert first.status("DELETE", f"/me/devices/{first.id()}") == 409
    second.join(first.link())
    spare = first.link()
    with client.live() as next_view:
        assert next_view()["hand"]
        left = second.do("DELETE", f"/me/devices/{first.id()}")
        with pytest.raises(ConnectionClosed):
            list(iter(next_view, None))
    assert [it["is_this"] for it in left["devices"]] == [True]
    assert (client.view()["hand"], first.history()["unfinished"]) == ([], [])
    assert first.status("POST", "/me/join", secret=spare) == 404
    first.do("DELETE", f"/me/devices/{second.id()}")  # no longer its to drop
    assert Client(server, client.code, second.token).view()["hand"]
    first.join(second.link())
    assert client.view()["hand"]


def test_a_merge_cut_short_is_finished_after_a_restart(own_server):
    old, new = with_a_past(own_server), with_a_past(own_server)
    secret = old.link()
    own_server.kill()
    with closing(Store(own_server.database)) as store:
        People(store).redeem(secret_digest(secret), Browser(digest(new.token), ""))
    own_server.start()
    eventually(lambda: len(new.history()["finished"]) == 2)


@pytest.mark.parametrize("seq", [3, -1], ids=["earlier round", "latest round"])
def test_a_damaged_match_comes_along(server, seq):
    stage = Stage(["North", "South"], TWO_ROUNDS).rounds(1).deal()
    north, _ = stage.on(server)
    place = len(stage.events) if seq < 0 else seq
    sql(server, "UPDATE events SET data = '{' WHERE code = ? AND seq = ?", north.code, place)
    north.request("GET")
    heir = Device(server)
    Device(server, north.token).join(heir.link())
    assert [it["code"] for it in heir.history()["unfinished"]] == [north.code]
    assert seq < 0 or north.view()["hand"]


def test_the_download_has_their_past_and_no_hidden_tile(server):
    north, south = Stage(["North", "South"], TWO_ROUNDS).rounds(1).deal().on(server)
    north.do("POST", "/chat", text="hello")
    device = Device(server, north.token)
    pad = device.do("POST", "/pads", players=["A", "B"])["code"]
    lobby = device.do("POST", "/tables", name="North")["code"]
    archive = ZipFile(io.BytesIO(device.send("POST", "/me/download", settings={"a": 1}).content))
    assert set(archive.namelist()) == {"you.json", f"matches/{north.code}.json", f"pads/{pad}.csv"}
    assert len(from_record(json.loads(archive.read(f"matches/{north.code}.json"))).rounds) == 1
    about = json.loads(text := archive.read("you.json").decode())
    assert (about["figures"], about["settings"]) == (device.history()["figures"], {"a": 1})
    assert about["chat"][north.code][0]["text"] == "hello"
    assert list(about["left_out"]) == [lobby]
    assert digest(north.token) not in text
    assert digest(south.token) not in text


def test_the_download_has_the_rounds_and_reviews_of_their_own_seat_once(server):
    north, _ = Stage(["North", "South"], ONE_ROUND).rounds(1).on(server)
    with closing(Store(server.database)) as store:
        for seat, named in ((0, False), (0, True), (1, False)):
            reviews.keep(store, reviews.Key(north.code, 1, seat, named), f'"{seat} {named}"', "{}")
    answer = Device(server, north.token).send("POST", "/me/download", settings={})
    archive = ZipFile(io.BytesIO(answer.content))
    [name] = [it for it in archive.namelist() if it.startswith("reviews/")]
    assert (name, archive.read(name)) == (f"reviews/{north.code}-round-1.json", b'"0 False"')
    rounds = json.loads(archive.read("you.json"))["rounds"]
    assert [(it["round"], it["seat"], it["hinted"]) for it in rounds] == [(1, 0, False)]


@pytest.mark.parametrize("status", ["lobby", "playing", "finished"])
def test_forgetting_leaves_the_others_their_match(server, status):
    stage = Stage(["Zelda", "South", "Piston:greedy"], TWO_ROUNDS)
    stage.add(Chatted("my secret", "Zelda", 0)).add(Chatted("my reply", "South", 1))
    stage.add(notice("nudged", name="South", whom=["Zelda"])).add(Chatted("Zelda is the host."))
    stage.change_seat(0, name="Zelda B")
    if status != "lobby":
        stage.rounds(1).deal().play(until=lambda table: status == "playing" and table.turn == 0)
    zelda, south = stage.on(server)
    before, figures = south.view(), Device(server, south.token).history()["figures"]
    Device(server, zelda.token).do("POST", "/me/forget")

    view = south.view()
    for trace in ("Zelda", "my secret", digest(zelda.token)):
        assert trace not in stored(server, south.code) + json.dumps(view)
    assert "my reply" in json.dumps(view)
    assert view["is_host"]
    assert zelda.view()["seats"] == []
    names = [player["name"] for player in view["players"]]
    assert names == ["Anon", "South", "Piston"][status == "lobby" :]
    if status == "playing":
        assert play_round(south)["status"] == "finished"
    if status == "finished":
        assert view["totals"] == before["totals"]
        assert Device(server, south.token).history()["figures"] == figures
        assert len(from_record(south.do("GET", "/record")).rounds) == 2
        again = Client(server, south.do("POST", "/rematch")["code"], south.token).view()
        assert [player["name"] for player in again["players"]] == ["South", "Piston"]


def test_forgetting_deletes_what_is_theirs_alone_on_every_device(server):
    first, second, friend = with_a_past(server), Device(server), Device(server)
    (match,) = first.history()["finished"]
    second.join(first.link())
    secret = first.do("POST", "/me/recovery", settings={"name": "Zelda"})["secret"]
    own, shared = (first.do("POST", "/pads", players=["Zelda", "B"])["code"] for _ in range(2))
    first.do("PATCH", f"/pads/{shared}", others_may_enter=True)
    for number, device in enumerate((first, friend)):
        device.do("POST", f"/pads/{shared}/players/{number}/claim")
    first.do("POST", f"/pads/{shared}/entries", id="a", round=1, player=0, score="7")
    second.do("POST", "/me/forget")

    assert first.history() == second.history() == Device(server).history()
    assert friend.status("GET", f"/tables/{match['code']}") == 404
    assert friend.status("GET", f"/pads/{own}") == 404
    assert friend.status("POST", "/me/join", secret=secret) == 404
    view = friend.do("GET", f"/pads/{shared}")
    assert view["is_keeper"]
    assert [(it["name"], it["total"]) for it in view["players"]] == [("Anon", 7), ("B", 0)]
    for trace in ("Zelda", digest(first.token)):
        assert trace not in stored(server, shared)


def test_wrong_secrets_count_as_guesses(tmp_path):
    with Server(tmp_path / "tables.db", "--limit=guesses=2") as server:
        device, secret = Device(server, new_token()), Device(server).link()
        assert device.status("POST", "/me/join/preview", secret=secret) == 200
        paths = ("/me/join/preview", "/me/join", "/me/join/preview", "/me/join")
        assert [device.status("POST", it, secret="BCDF") for it in paths] == [404, 404, 429, 429]


def test_no_route_takes_a_token_for_a_person():
    """That would make a linked browser a stranger there. `TokenHolder` gives the person."""
    routes = (ROOT / "src" / "mexican_train" / "server" / "routes").glob("*.py")
    assert [path.name for path in routes if "digest(token)" in path.read_text("utf-8")] == []
