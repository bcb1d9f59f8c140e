import pytest

from benchmarks.durations import simulate
from mexican_train import Rules
from mexican_train.game.rules import PRESETS
from mexican_train.table.durations import MOVES, minutes, moves_per_round


@pytest.mark.parametrize(
    ("preset", "highest"), [("classic", 6), ("common", 12), ("express", 9), ("branching", 9)]
)
def test_stored_counts_are_what_the_benchmark_prints(preset, highest):
    assert MOVES[preset, highest][1] == round(simulate(Rules.preset(preset, set=highest), 3))


@pytest.mark.parametrize("preset", PRESETS)
def test_estimates_hold_for_other_deals(preset):
    rules = Rules.preset(preset)
    fresh = simulate(rules, 4, range(1000, 1030))
    assert moves_per_round(rules, 4) == pytest.approx(fresh, rel=0.25)


def test_fewer_rounds_and_smaller_sets_take_less_time():
    whole = minutes(Rules.preset("common"), 4)
    assert minutes(Rules.preset("common", engines=[12]), 4) == pytest.approx(whole / 13, abs=3)
    assert minutes(Rules.preset("common", set=9, engines=[9] * 13), 4) < whole


def test_a_table_that_cannot_be_dealt_still_has_an_estimate():
    small = Rules.preset(set=6)
    assert minutes(small, 8) == minutes(small, 4)
    assert minutes(small, 1) == minutes(small, 2)
    assert minutes(Rules.preset(hand=20), 8) > 0
