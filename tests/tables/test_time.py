"""A clock that is set back, and a laptop that sleeps."""

import time
from contextlib import closing

import pytest

from mexican_train.store.logs import Store
from mexican_train.tables.clock import deadline
from mexican_train.tables.hall import Hall
from mexican_train.tables.table import room_event
from tests.support.loops import run, until
from tests.support.staging import Stage

HOUR = 3600
SMALL = {"start": "set_aside", "hand": 5}


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("_MEXICAN_TRAIN_SKIP_PRECOMPILING", "1")
    with closing(Store(str(tmp_path / "tables.db"))) as opened:
        yield opened


@pytest.fixture
def jump(monkeypatch):
    def by(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return by


@pytest.mark.parametrize("when", ["while it runs", "before a restart"])
def test_a_clock_set_back_does_not_stall_the_bots(store, jump, when):
    stage = Stage(["Piston:greedy", "Whistle:greedy"], SMALL, pace="brisk").deal()
    stage.write(store)

    def stored():
        return store.heads([stage.table.code])[stage.table.code]

    async def scenario():
        if when == "before a restart":
            jump(-HOUR)
        async with Hall(store).running():  # and nobody opens the table
            if when == "while it runs":
                await until(lambda: stored() > stage.table.seq)
                jump(-HOUR)
            before = stored()
            await until(lambda: stored() > before + 1)

    run(scenario())


@pytest.mark.parametrize("seconds", [HOUR, -HOUR], ids=["slept", "set back"])
def test_after_a_jump_a_turn_has_its_whole_clock_and_nobody_is_gone(store, jump, seconds):
    stage = Stage(["North", "South"], SMALL, clock=2, clock_reset_at=time.time()).deal()
    stage.write(store)
    north, south = (seat.devices[0] for seat in stage.table.room.seats)

    async def scenario():
        hall, seen = Hall(store, gone_after=1), []
        async with hall.running(), hall.watch(stage.table.code, north, seen.append):
            table = seen[-1]
            table.attendance.saw(south)
            jump(seconds)
            woke = time.time()
            assert not table.is_absent(0)
            assert not table.is_absent(1)
            await until(lambda: len(seen) > 1)  # the page is sent the new time left
            await until(lambda: table.played)
            assert table.changed_at >= woke + 2
            assert table.whereabouts(1) == "gone"

    run(scenario())


def test_a_restart_of_the_turn_clock_that_lies_in_the_future_stays_forgotten():
    stage = Stage(["North", "South"], SMALL, clock=30, clock_reset_at=time.time() + HOUR).deal()
    stage.table.forget_the_future(time.time())
    stage.add(room_event(stage.table.room.with_seat(0, name="West")))
    assert deadline(stage.table) <= time.time() + 30
