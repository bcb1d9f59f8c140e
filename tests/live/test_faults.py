"""An unexpected error in the background is logged, and the work goes on."""

from contextlib import closing

import pytest

from mexican_train.live import bots
from mexican_train.live.attendance import Attendance
from mexican_train.live.tables import LiveTables
from mexican_train.store.cache import LogCache
from mexican_train.store.logs import Store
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
    [(LogCache, "_keep_up"), (Attendance, "exchange"), (Store, "due"), (bots.Bots, "answer")],
)
def test_a_chore_that_fails_is_done_again(store, owner, name, monkeypatch, caplog):
    Stage(["Piston:greedy", "Whistle:greedy"]).deal().write(store)
    monkeypatch.setattr(owner, name, fail)

    async def scenario():
        async with LiveTables(store).running():
            await until(lambda: caplog.text.count("ZeroDivisionError: on purpose") >= 2)

    run(scenario())


def test_a_bot_that_fails_makes_a_legal_move_and_the_table_is_told(store, monkeypatch, caplog):
    stage = Stage(["Piston:greedy", "Whistle:greedy"], {"set": 6}).deal()
    stage.write(store)
    monkeypatch.setattr(bots, "_choose", fail)

    async def scenario():
        tables, seen = LiveTables(store), []
        async with tables.running(), tables.watch(stage.table.code, None, seen.append):
            await until(lambda: seen[-1].status == "round_over")
        assert seen[-1].chat[0].code == "bot_failed"

    run(scenario())
    assert "A fault in the greedy bot" in caplog.text
