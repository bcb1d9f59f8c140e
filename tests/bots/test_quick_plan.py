from itertools import pairwise
from random import Random

import pytest

from mexican_train import Rules
from mexican_train.bots.quick_plan import quick_plan
from mexican_train.game.tiles import full_set
from tests.bots.positions import tiles

RULES = Rules.preset(blank=25, double_factor=2)


def written(hand, start):
    return [str(tile) for tile in quick_plan(hand, start, RULES)]


def best_by_brute_force(hand, end):
    best = 0, 0
    for tile in (tile for tile in hand if end in tile):
        length, cost = best_by_brute_force(hand - {tile}, tile.starting_with(end).second)
        best = max(best, (length + 1, cost + RULES.cost(tile)))
    return best


def test_a_plan_is_written_joining_half_first():
    hand = tiles("10-5 7-6 8-5 2-4 5-7 2-6")
    assert written(hand, 10) == ["10-5", "5-7", "7-6", "6-2", "2-4"]


@pytest.mark.parametrize("seed", range(40))
def test_an_ordinary_hand_gets_the_best_plan_and_keeps_it(seed):
    hand = set(Random(seed).sample(full_set(12), 15))
    start = max(tile.high for tile in hand)
    plan = quick_plan(hand, start, RULES)
    assert (len(plan), sum(map(RULES.cost, plan))) == best_by_brute_force(hand, start)
    assert written(hand - {plan[0]}, plan[0].second) == written(hand, start)[1:]
    for spare in hand - set(plan):
        assert written(hand - {spare}, start) == written(hand, start)


def test_a_huge_hand_gets_a_long_true_chain():
    hand = Random(1).sample(full_set(12), 46)
    plan = quick_plan(hand, 12, RULES)
    assert len(set(plan)) == len(plan) >= 38
    assert set(plan) <= set(hand)
    assert plan[0].first == 12
    assert all(one.second == other.first for one, other in pairwise(plan))


def test_the_budget_is_not_spent_on_other_orders_of_the_same_tiles():
    # Five loops through 12 can be laid in 3,840 ways, and the search meets them first.
    loops = [f"12-{n} {n}-{n + 1} {n + 1}-12" for n in (2, 4, 6, 8, 10)]
    last_loop = "18-1 1-0 0-18"
    hand = tiles(" ".join([*loops, last_loop, "18-12"]))
    assert len(quick_plan(hand, 18, Rules.preset(set=18))) == len(hand)
