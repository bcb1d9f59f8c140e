"""The coach is a stand-in here, so that the order of its work shows."""

import asyncio

import pytest

from mexican_train.background.fairness import asker
from mexican_train.coach.findings import Findings
from mexican_train.game.errors import RecordError
from mexican_train.live.backlog import Backlog
from mexican_train.live.reviews import Reviews
from mexican_train.store.logs import Store
from mexican_train.store.reviews import Key
from mexican_train.table.events import Hinted
from tests.support.staging import Stage

pytest.importorskip("numba")


class Desk:
    """A server's reviews, from one start to one stop."""

    def __init__(self, store, refuses=None, error=None):
        self._error = error or RecordError("nothing_to_review")
        self.asked, self.is_busy, self.glances, self._refuses = [], False, 0, refuses
        self.reviews = Reviews(store, self._review)
        self.backlog = Backlog(store, self.reviews, self._glance)

    def _glance(self):
        self.glances += 1
        return self.is_busy

    async def _review(self, _record, number, seat, _named):
        self.asked.append(number)
        if number == self._refuses:
            raise self._error
        return Findings(number, 6, seat, [], 1.0, [])

    async def until_stored(self, code, number):
        async with asyncio.timeout(60):
            while not await self.reviews.ready(code, number, 0):
                await asyncio.sleep(0.01)


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.delenv("_MEXICAN_TRAIN_SKIP_PRECOMPILING", raising=False)
    opened = Store(str(tmp_path / "tables.db"))
    yield opened
    opened.close()


@pytest.fixture
def code(store):
    """Four rounds, with a hint in the second."""
    stage = Stage(["North", "South:chain"], {"set": 6}).rounds(1)
    stage.deal().add(Hinted(0)).play().rounds(2).write(store)
    return stage.table.code


def test_a_new_server_does_only_what_the_last_left_undone(store, code):
    async def scenario():
        await Desk(store).reviews.of(code, 3, 0)
        desk = Desk(store)
        with desk.backlog.running():
            await desk.until_stored(code, 4)
        return desk.asked

    assert asyncio.run(scenario()) == [1, 4]


def test_it_waits_while_the_server_is_busy_and_then_does_the_urgent_first(store, code):
    async def scenario():
        desk = Desk(store)
        desk.is_busy = True
        with desk.backlog.running():
            while desk.glances < 2:
                await asyncio.sleep(0.01)
            await asyncio.gather(desk.reviews.of(code, 3, 0), desk.reviews.of(code, 3, 0))
            assert desk.asked == [3]
            desk.backlog.hurry([Key(code, 4, 0), Key(code, 3, 0)])
            desk.is_busy = False
            await desk.until_stored(code, 1)
        return desk.asked

    assert asyncio.run(scenario()) == [3, 4, 1]


@pytest.mark.parametrize(
    ("error", "told"), [(None, "nothing_to_review"), (ZeroDivisionError(), "review_failed")]
)
def test_a_round_that_fails_is_noted_and_holds_up_no_other(store, code, error, told):
    async def scenario():
        desk = Desk(store, refuses=1, error=error)
        with desk.backlog.running():
            await desk.until_stored(code, 3)
            desk.backlog.hurry([Key(code, 1, 0)])
            await desk.until_stored(code, 4)
        return desk.asked, desk.backlog.failure(Key(code, 1, 0)).code

    assert asyncio.run(scenario()) == ([1, 3, 4], told)


def test_addresses_that_ask_for_their_progress_take_turns(store, code):
    async def scenario():
        desk = Desk(store)
        for address, rounds in (("few", [1]), ("many", [2, 3, 4]), ("last", [2])):
            asker.set(address)
            desk.backlog.hurry([Key(code, number, 0) for number in rounds])
        with desk.backlog.running():
            await desk.until_stored(code, 3)
        return desk.asked

    assert asyncio.run(scenario()) == [1, 4, 2, 3]
