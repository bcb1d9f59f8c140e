import json
import random
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.planner import AWKWARD, CLASSIC, DEALT, GOALS, any_scoring, integer_program, weight
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile, full_set
from mexican_train.planner import best_chain, search
from mexican_train.planner.chain import best_for_own_train
from tests.game.positions import position

CASES = (Path(__file__).parents[1] / "cases" / "chains.jsonl").read_text("utf-8").splitlines()
FAMILIES = DEALT | AWKWARD
either_goal = pytest.mark.parametrize("by", ["tiles", "pips"])
every_goal = pytest.mark.parametrize("by", GOALS)


def tiles(text):
    return [Tile.parse(word) for word in text.split()]


def checked(chain, hand, start):
    assert len(set(chain)) == len(chain)
    assert set(chain) <= set(hand)
    assert all(a.second == b.first for a, b in pairwise([Tile(start, start), *chain]))
    return chain


def planned(hand, start, by, rules=CLASSIC):
    """The tiles and weight of the planner's chain, once it is seen to be a real chain."""
    chain = checked(best_chain(hand, start, by, rules), hand, start)
    return len(chain), sum(weight(tile, by, rules) for tile in chain)


def every_chain(hand, end, chain=()):
    yield chain
    for tile in hand:
        if end in tile:
            yield from every_chain(hand - {tile}, tile.pips - end, (*chain, tile))


def merit(chain, by, rules):
    figures = len(chain), sum(weight(tile, by, rules) for tile in chain)
    return figures if by == "tiles" else figures[::-1], not (chain and chain[-1].is_double)


@either_goal
@pytest.mark.parametrize("number", range(len(CASES)))
def test_known_answers(number, by):
    case = json.loads(CASES[number])
    assert list(planned(tiles(case["hand"]), case["start"], by)) == case[f"by_{by}"]


@every_goal
def test_agrees_with_brute_force(by):
    rng = random.Random(1)
    for _ in range(1000):
        # Low numbers make many chains tie.
        numbers = [0, *rng.sample(range(1, rng.choice([9, 19])), rng.randint(4, 8))]
        pool = [tile for tile in full_set(18) if {tile.first, tile.second} <= set(numbers)]
        doubles = [Tile(n, n) for n in rng.sample(numbers, rng.randint(0, 4))]
        hand = {*rng.sample(pool, rng.randint(0, 10)), *doubles}
        start, rules = rng.choice(numbers), any_scoring(rng)
        chain = checked(best_chain(hand, start, by, rules), hand, start)
        best = max(merit(one, by, rules) for one in every_chain(hand, start))
        assert merit(chain, by, rules) == best, (hand, start, rules)


@every_goal
@pytest.mark.parametrize(
    ("hand", "start", "chain"),
    [("12-3 3-3 12-4 4-1", 12, "12-4 4-1"), ("12-4 4-4 12-3 3-6", 12, "12-3 3-6")],
)
def test_of_equal_chains_it_takes_one_that_does_not_end_on_a_double(hand, start, chain, by):
    assert best_chain(tiles(hand), start, by) == tiles(chain)


def test_points_follow_the_scoring_and_a_tile_that_costs_nothing_is_still_laid():
    hand, rules = tiles("12-3 3-0 0-0 12-9 9-8 8-7"), Rules.preset(blank=25, double_blank=50)
    assert best_chain(hand, 12, "points", rules=rules) == tiles("12-3 3-0 0-0")
    assert best_chain(hand, 12, "points") == tiles("12-9 9-8 8-7")
    assert best_chain(hand, 12, "points", Rules.preset(blank=50)) == tiles("12-3 3-0 0-0")


def test_a_forked_train_is_planned_from_its_best_end():
    fork = {0: "12-5 5-5 5-1 5-9 5-2"}
    game = position("1-3 3-4 9-11 2-0", "7-7", trains=fork, branches=3, blank=25)
    plans = [" ".join(map(str, best_for_own_train(game.view(0), by))) for by in GOALS]
    assert plans == ["1-3 3-4", "9-11", "2-0"]


@every_goal
@pytest.mark.parametrize("family", FAMILIES)
def test_agrees_with_an_integer_program(family, by):
    rng = random.Random(family + by)
    for _ in range(3):
        hand = FAMILIES[family](rng)
        case = hand, rng.choice(hand).first, by, any_scoring(rng)
        assert planned(*case) == integer_program(*case), case


@settings(derandomize=True, deadline=None, max_examples=50, database=None)
@given(st.lists(st.sampled_from(full_set(9)), unique=True, min_size=8), st.integers(0, 9))
def test_the_order_and_turn_of_tiles_make_no_difference(hand, start):
    turned = (Tile(tile.second, tile.first) for tile in reversed(hand))
    assert str(best_chain(turned, start)) == str(best_chain(hand, start))


def test_the_whole_double_18_set_makes_one_chain():
    assert planned(full_set(18), 7, "tiles") == (190, 3420)


def test_a_double_is_laid_where_the_chain_covers_it():
    assert " ".join(map(str, best_chain(tiles("5-5 5-1 2-1 5-2"), 5))) == "5-5 5-2 2-1 1-5"


def test_doubles_that_strand_easily_need_little_search(monkeypatch):
    hand = tiles(
        "18-11 9-15 18-7 9-7 12-7 18-8 9-1 18-1 8-8 12-1 9-3 12-3 18-3 9-2 12-17 18-13 9-4 18-4 "
        "12-4 9-16 9-14 13-13 18-14 9-0 14-14 12-14 7-7 18-0 9-5 18-10 12-10 12-0 5-5 0-0 15-15 "
        "18-18 9-10 12-12 1-1 9-6 11-11 6-6 18-16 16-16 12-16"
    )
    solved, solve = [], search.cheapest_join
    monkeypatch.setattr(search, "cheapest_join", lambda *case: solved.append(case) or solve(*case))
    assert planned(hand, 12, "tiles") == integer_program(hand, 12, "tiles")
    assert 1 <= len(solved) <= 10


@pytest.mark.parametrize(
    ("hand", "start", "by", "message"),
    [
        (tiles("5-3 3-5"), 5, "tiles", "the 3-5 is in the hand twice"),
        (tiles("5-5 5-5"), 5, "tiles", "the 5-5 is in the hand twice"),
        (["5-3"], 5, "tiles", "'5-3' is not a Tile"),
        ([], 19, "tiles", "can't start from 19"),
        ([], -1, "tiles", "can't start from -1"),
        ([], 5, "length", "can't plan by 'length'"),
    ],
)
def test_bad_input_is_named(hand, start, by, message):
    with pytest.raises(MexicanTrainError, match=message):
        best_chain(hand, start, by)
