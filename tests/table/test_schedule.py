"""When the server moves by itself."""

import pytest

from mexican_train import Move
from mexican_train.table.events import Moved
from mexican_train.table.presence import Moment
from mexican_train.table.schedule import due
from tests.support.staging import Stage

SMALL = {"start": "set_aside", "hand": 2}


def wait(stage):
    task = due(stage.table, Moment(0))
    return task and task.at - stage.table.changed_at


def test_a_person_is_waited_for():
    assert wait(Stage(["North", "Piston:chain"], SMALL).deal()) is None


@pytest.mark.parametrize("pace", ["relaxed", "brisk"])
def test_a_bot_leaves_time_to_take_a_tile_back(pace):
    def after_first_tile(**how):
        stage = Stage(["North", "Piston:chain"], SMALL, pace=pace).deal("12-5 3-2 12-1 4-3")
        return wait(stage.add(Moved(Move.parse("12-5@0"), **how)))

    assert after_first_tile() >= 1.5
    assert after_first_tile() > after_first_tile(automatic=True) > 0.5


def test_a_long_run_of_forced_moves_goes_by_quickly():
    misses = " ".join(f"{high}-{low}" for high in (9, 10, 11) for low in range(9))
    stage = Stage(["North", "Piston:chain"], SMALL, pace="relaxed").deal(
        f"3-2 5-4 2-1 4-3 {misses}"
    )
    stage.change_seat(0, auto_forced=True)
    waits = []
    for move in ["draw", "pass"] * 20:
        waits.append(wait(stage))
        stage.moves(move)
    assert waits[0] > 0.5
    assert sum(waits) < 6


def test_a_bot_that_leads_waits_longer_when_there_is_a_hunt_to_show():
    def before_first_move(top, seed):
        stage = Stage(["Piston:chain", "North"], seed=seed, pace="relaxed").deal(top)
        return wait(stage), any(stage.table.game.view(None).hunt_draws)

    dealt, hunted = before_first_move("12-12", 0), before_first_move("", 2)
    assert (dealt[1], hunted[1]) == (False, True)
    assert hunted[0] - dealt[0] == pytest.approx(3, abs=0.1)
