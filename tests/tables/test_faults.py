"""An unexpected error in the background is logged, and the work goes on."""

from contextlib import closing

import pytest

from mexican_train.store.cache import LogCache
from mexican_train.store.logs import Store
from mexican_train.tables import thinking
from mexican_train.tables.autopilot import Autopilot
from mexican_train.tables.hall import Hall
from mexican_train.tables.register import Register
from tests.support.loops import run, until
from tests.support.staging import Stage


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("_MEXICAN_TRAIN_SKIP_PRECOMPILING", "1")
    with closing(Store(str(tmp_path / "tables.db"))) as opened:
        yield opened


def fail(*_arguments):
    raise ZeroDivisionError("on purpose")


@pytest.mark.parametrize(
    ("owner", "name"),
    [(LogCache, "_keep_up"), (Register, "exchange"), (Store, "due"), (Autopilot, "_move_if_due")],
)
def test_a_chore_that_fails_is_done_again(store, owner, name, monkeypatch, caplog):
    Stage(["Piston:greedy", "Whistle:greedy"]).deal().write(store)
    monkeypatch.setattr(owner, name, fail)

    async def scenario():
        async with Hall(store).running():
            await until(lambda: caplog.text.count("ZeroDivisionError: on purpose") >= 2)

    run(scenario())


def test_a_bot_that_fails_makes_a_legal_move_and_the_table_is_told(store, monkeypatch, caplog):
    stage = Stage(["Piston:greedy", "Whistle:greedy"], {"set": 6}).deal()
    stage.write(store)
    monkeypatch.setattr(thinking, "_choose", fail)

    async def scenario():
        hall, seen = Hall(store), []
        async with hall.running(), hall.watch(stage.table.code, None, seen.append):
            await until(lambda: seen[-1].status == "round_over")
        assert "failed, so its first legal move was made" in seen[-1].chat[0]["text"]

    run(scenario())
    assert "A fault in the greedy bot" in caplog.text
