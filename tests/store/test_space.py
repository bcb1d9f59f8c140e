"""What a table, a pad, an address and the database may store, and what goes on past that."""

import threading
import time
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import text

from mexican_train.live.logs import TABLES
from mexican_train.store.cache import LogCache
from mexican_train.store.logs import Store
from mexican_train.store.maintenance import delete_unchanged_in_turn, size_of
from mexican_train.store.space import NoRoom, Quotas, Space, Usage, payer
from mexican_train.table.commands.links import Claim, MakeLink
from mexican_train.table.events import Chatted, Dealt
from mexican_train.table.model import KEPT_MESSAGES
from tests.store.test_damage import harm
from tests.store.test_prune import codes_in, stored
from tests.support.client import Client
from tests.support.loops import run
from tests.support.server import Server, eventually
from tests.support.staging import Stage
from tests.table.evening import Evening

SHORT = {"set": 6, "engines": [6, 5]}


def post(server, path, token=None, **body):
    headers = {"Cookie": "", **({"Authorization": f"Bearer {token}"} if token else {})}
    return server.http.post(f"{server.url}/api{path}", json=body, headers=headers)


def first_refusal(ask):
    return next(it for it in map(ask, range(2000)) if it.status_code != 200)


def chat(client):
    return lambda _: client.request("POST", "/chat", text="🚂" * 300)


def play_out(*clients):
    while (view := clients[0].view())["status"] != "finished":
        if view["status"] == "round_over":
            for client in clients:
                client.do("POST", "/ready")
        else:
            clients[view["turn"]].move()


def chatty(lines):
    stage = Stage(["North", "South"], SHORT)
    for n in range(lines):
        stage.add(Chatted(f"line {n}", "North", 0))
    return stage


def loaded(store, stage):
    found = []

    async def load():
        found.append(await LogCache(store, TABLES).read(stage.table.code))

    run(load())
    return found[0]


@pytest.mark.parametrize("lines", [0, 1, 5, KEPT_MESSAGES + 30])
def test_a_deal_copies_one_line_of_chat_and_loading_finds_the_rest(store, lines):
    stage = chatty(lines).rounds(1).deal().add(Chatted("later", "South", 1))
    stage.write(store)
    assert all(len(it.checkpoint.chat) <= 1 for it in stage.events if isinstance(it, Dealt))
    said = [*((n + 1, f"line {n}") for n in range(lines)), (lines + 1, "later")]
    assert [(it.id, it.text) for it in stage.table.chat] == said[-KEPT_MESSAGES:]
    assert loaded(store, stage).chat == stage.table.chat


def test_an_older_checkpoint_with_all_the_chat_gives_each_line_once(store):
    stage = chatty(5).deal()
    deal = stage.events[-1]
    stage.events[-1] = replace(deal, checkpoint=replace(deal.checkpoint, chat=stage.table.chat))
    stage.write(store)
    assert loaded(store, stage).chat == stage.table.chat


@pytest.mark.parametrize("data", ["{", "{}"])
def test_a_damaged_line_from_before_the_deal_stops_nothing(tmp_path, data):
    with closing(Store(str(tmp_path / "t.db"))) as store:
        (stage := chatty(3).deal()).write(store)
        ruin = f"UPDATE events SET data = '{data}' WHERE code = :code AND seq = :seq"
        harm(tmp_path / "t.db", ruin, stage.table.code, 3)
        assert [it.text for it in loaded(store, stage).chat] == ["line 0", "line 2"]


def test_a_long_log_is_replayed_off_the_event_loop(store):
    (stage := chatty(100)).write(store)
    threads = set()

    def apply(table, event):
        threads.add(threading.current_thread())
        return TABLES.apply(table, event)

    async def load():
        await LogCache(store, replace(TABLES, apply=apply)).read(stage.table.code)
        assert threads
        assert threading.current_thread() not in threads

    run(load())


def test_both_databases_count_a_log_as_the_server_does(store):
    (stage := chatty(3).add(Chatted("🚂", "North", 0)).rounds(1)).write(store)
    assert store.size(stage.table.code) == Usage().after(map(TABLES.codec.write, stage.events)).size
    assert size_of(store) > store.size(stage.table.code)


def test_a_seat_takes_sixteen_devices_and_can_still_move():
    evening = Evening("North", "South")
    for n in range(16):
        evening.do(MakeLink("North", evening.whom("North"), str(n), shares=True))
        if n < 15:
            evening.do(Claim(f"device {n}", str(n)))
    assert evening.refusal(Claim("another", "15")) == "seat_has_too_many_devices"
    evening.do(MakeLink("North", evening.whom("North"), "moving"))
    evening.do(Claim("another", "moving"))
    assert evening.table.setup.seats[0].devices == ("another",)


def test_a_table_at_its_limit_is_played_to_its_end(tmp_path):
    with Server(tmp_path / "t.db", "--limit=table_bytes=20000", "--limit=events=40") as server:
        north, south = Stage(["North", "South"], SHORT).deal().on(server)
        refused = first_refusal(chat(north))
        assert (refused.status_code, refused.json()["code"]) == (413, "table_at_limit")
        server.restart()
        assert chat(south)(0).json()["code"] == "table_at_limit"
        north.do("POST", "/seats/0/link")
        first_refusal(lambda _: north.request("POST", "/seats/0/link"))
        play_out(north, south)

        north, south = Stage(["North", "South"], SHORT).deal().on(server)
        refused = first_refusal(lambda _: north.request("POST", "/chat", text="hi"))
        assert refused.json()["code"] == "round_at_limit"
        while (view := north.view())["status"] == "playing":
            (north, south)[view["turn"]].move()
        north.do("POST", "/start")
        north.do("POST", "/chat", text="hi")


def test_a_pad_at_its_limit_is_scored_to_its_end(tmp_path):
    with Server(tmp_path / "t.db", "--limit=pad_bytes=3000") as server:
        pad = post(server, "/pads", players=["North", "South"], rules=SHORT).json()

        def enter(name, round=1, player=0, score="5"):
            entry = {"id": str(name), "round": round, "player": player, "score": score}
            return post(server, f"/pads/{pad['code']}/entries", pad["token"], **entry)

        assert first_refusal(enter).json()["code"] == "pad_at_limit"
        assert enter("empty", 2, 1, score="").json()["code"] == "pad_at_limit"
        assert enter(0).status_code == 200  # sent again, so it stores nothing
        *_, last = (enter(f"{r}-{p}", r, p, "9") for r, p in [(1, 1), (2, 0), (2, 1)])
        assert last.json()["winners"] == [0]


def test_an_address_at_its_limit_starts_nothing_and_plays_on(tmp_path):
    with Server(tmp_path / "t.db", "--limit=address_bytes=30000") as server:
        north, south = Stage(["North", "South"], SHORT).deal().on(server)
        settings = {"rules": "x" * 9000}
        refusals = [
            first_refusal(lambda n: post(server, "/me/recovery", f"{n:043}", settings=settings)),
            post(server, "/me/link", north.token),
            post(server, "/tables", name="North"),
            post(server, "/screens"),
            post(server, "/guide", north.token, name="North"),
            post(server, "/pads", players=["North", "South"]),
            post(server, f"/daily/{time.strftime('%Y-%m-%d')}", north.token, name="North"),
            chat(north)(0),
        ]
        assert [it.json().get("code") for it in refusals] == ["network_at_limit"] * len(refusals)
        play_out(north, south)
        elsewhere = {"X-Forwarded-For": "203.0.113.9", "Cookie": ""}
        opened = server.http.post(f"{server.url}/api/tables", json={"name": "A"}, headers=elsewhere)
        assert opened.status_code == 200


def test_an_address_starts_afresh_the_next_day(monkeypatch):
    space, now = Space(), time.monotonic()
    space.quotas = Quotas(address=10)
    token = payer.set("here")
    try:
        space.spend(10)
        with pytest.raises(NoRoom, match="24 h"):
            space.require_for_new()
        monkeypatch.setattr(time, "monotonic", lambda: now + 86_500)
        space.require_for_new()
    finally:
        payer.reset(token)


def test_forgetting_a_stranger_stores_nothing(server):
    with closing(Store(server.database)) as store:
        before = store.rows(text("SELECT count(*) FROM browsers"))
        assert post(server, "/me/forget", "x" * 43).status_code == 200
        assert store.rows(text("SELECT count(*) FROM browsers")) == before


def test_pruning_gives_room_back(tmp_path):
    with closing(Store(str(tmp_path / "t.db"))) as store:
        empty = size_of(store)
        (stage := chatty(3000)).write(store)
        full = size_of(store)
        assert delete_unchanged_in_turn(store, [stage.table.code], time.time() - 60) == 0
        assert delete_unchanged_in_turn(store, [stage.table.code], time.time()) == 1
        assert size_of(store) - empty < (full - empty) / 10


def test_a_full_database_opens_nothing_deletes_nothing_and_plays_on(tmp_path):
    database = str(tmp_path / "t.db")
    old, live = stored(database, 400, False), Stage(["North", "South"], SHORT).deal()
    with closing(Store(database)) as store:
        live.write(store)
        chatty(0).add(Chatted("x" * (1_030_000 - size_of(store)), "North", 0)).write(store)
    with Server(database, "--max-db-mb=1") as server:
        north, south = (Client(server, live.table.code, token) for token in live.tokens)
        refusals = [
            post(server, "/tables", name="North"),
            post(server, "/pads", players=["North", "South"]),
            post(server, "/me/recovery", north.token),
        ]
        north.do("POST", "/chat", text="still here")
        refusals.append(first_refusal(chat(north)))
        assert {(it.status_code, it.json()["code"]) for it in refusals} == {(503, "server_full")}
        play_out(north, south)
        assert server.http.get(f"{server.url}/healthz").status_code == 200
        assert server.output.count("--max-db-mb") == 1
    assert old.table.code in codes_in(database)


def test_a_server_that_is_asked_prunes_only_what_is_old_and_unfinished(location):
    kept = {stored(location, 400, True).table.code, stored(location, 29, False).table.code}
    stored(location, 31, False)
    with Server(location, "--prune-abandoned=30") as server:
        eventually(lambda: "unchanged for 30 days: 1" in server.output)
    assert codes_in(location) == kept
