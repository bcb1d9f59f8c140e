"""Daily deals, practice and progress follow a person, are in their download, and go with them."""

import io
import json
from contextlib import closing
from itertools import accumulate
from zipfile import ZipFile

import pytest

from mexican_train import fast
from mexican_train.coach import stored
from mexican_train.game.record import from_record
from mexican_train.identity.codes import digest
from mexican_train.live.retries import decision_in
from mexican_train.store import reviews
from mexican_train.store.logs import Store
from mexican_train.table.commands import decide
from mexican_train.table.commands.retry import OpenRetry
from mexican_train.table.model import Table, apply
from mexican_train.table.occasions import Priced
from mexican_train.table.presence import Moment
from tests.server.test_devices import sql
from tests.support.client import Client, play_round
from tests.support.daily import DICE, SHORT, Player, set_clock
from tests.support.devices import Device
from tests.support.experts import patched_everywhere
from tests.support.staging import Stage

pytestmark = pytest.mark.skipif(not fast.is_installed(), reason="needs Numba")

DAYS = ["2031-03-01", "2031-03-02", "2031-03-03"]


def download(device):
    archive = ZipFile(io.BytesIO(device.send("POST", "/me/download", settings={}).content))
    return {name: json.loads(archive.read(name)) for name in archive.namelist()}


def test_daily_deals_on_two_devices_make_one_streak(tmp_path):
    set_clock(tmp_path, f"{DAYS[0]}T12:00")
    with patched_everywhere(tmp_path, SHORT + DICE) as server:
        phone, laptop = Device(server), Device(server)
        play_round(Player(server, phone.token).sit(DAYS[0]))
        set_clock(tmp_path, f"{DAYS[1]}T12:00")
        abandoned = Player(server, phone.token).sit(DAYS[1])
        play_round(Player(server, laptop.token).sit(DAYS[1]))
        set_clock(tmp_path, f"{DAYS[2]}T12:00")
        begun = Player(server, laptop.token).sit(DAYS[2])
        laptop.join(phone.link())

        taken_up = Player(server, phone.token).sit(DAYS[2])
        assert taken_up.code == begun.code
        files = download(phone)
        assert sorted(it["day"] for it in files["you.json"]["tries"]) == sorted([*DAYS, DAYS[1]])
        for unfinished in (abandoned, begun):
            assert not from_record(files[f"matches/{unfinished.code}.json"]).rounds
        play_round(taken_up)
        assert taken_up.standing(DAYS[2])["streak"] == begun.do("GET", "/daily")["streak"] == 3

        laptop.do("POST", "/me/forget")
        assert sql(server, "SELECT code FROM tries UNION SELECT code FROM logs") == []
        assert taken_up.standing(DAYS[2])["streak"] == 0


def put_right(server, stage, client):
    """Practise their first decision, with prices made up so that the coach needn't be compiled."""
    states = list(accumulate(stage.events, apply, initial=Table(client.code)))
    at = next(it for it in states if it.turn == 0 and len(it.game.legal_moves) > 1)
    options = [Priced(move, 3.0 * n, n == 0) for n, move in enumerate(at.game.legal_moves)]
    opening = OpenRetry(
        digest(client.token), *decision_in(states, 1, len(at.played)), options, True
    )
    retry = Stage(["North", "South"])
    retry.table, retry.events = Table(retry.table.code), []
    for event in decide(retry.table, opening, Moment(1.0)):
        retry.add(event)
    brief = stored.Brief(edition=stored._EDITION, lost=3.0, mistakes={}).model_dump_json()
    with closing(Store(server.database)) as store:
        retry.write(store)
        reviews.keep(store, reviews.Key(client.code, 1, 0), "{}", brief)
    Client(server, retry.table.code, client.token).move(str(options[0].move))
    return retry.table.code


def test_practice_and_progress_move_are_downloaded_and_are_forgotten(own_server):
    stage = Stage(["North", "Piston:chain"], {"set": 9, "engines": [9]}, seed=1).rounds(1)
    [north] = stage.on(own_server)
    code = put_right(own_server, stage, north)
    old, new = Device(own_server, north.token), Device(own_server)
    practice, progress = old.do("GET", "/me/practice"), old.do("GET", "/me/progress")
    assert (practice["put_right"], progress["standards"][0]["rounds"]) == (1, 1)

    secret = new.link()
    assert old.do("POST", "/me/join/preview", secret=secret)["yours"]["matches"] == 1
    old.join(secret)
    assert (new.do("GET", "/me/practice"), new.do("GET", "/me/progress")) == (practice, progress)

    files = download(new)
    review = f"reviews/{north.code}-round-1.json"
    assert set(files) == {"you.json", f"matches/{north.code}.json", f"practice/{code}.json", review}
    assert [it["is_right"] for it in files["you.json"]["practice"]] == [True]
    assert [(it["round"], it["hinted"]) for it in files["you.json"]["rounds"]] == [(1, False)]
    assert digest(new.token) not in json.dumps(files)

    new.do("POST", "/me/forget")
    assert sql(own_server, "SELECT code FROM reviews UNION SELECT code FROM logs") == []
