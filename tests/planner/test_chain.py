import json
import random
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.planner import AWKWARD, DEALT, integer_program
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.tiles import Tile, full_set
from mexican_train.planner import best_chain, search

CASES = (Path(__file__).parents[1] / "cases" / "chains.jsonl").read_text("utf-8").splitlines()
FAMILIES = DEALT | AWKWARD
either_goal = pytest.mark.parametrize("by", ["tiles", "pips"])


def tiles(text):
    return [Tile.parse(word) for word in text.split()]


def planned(hand, start, by):
    """The tiles and pips of the planner's chain, once it is seen to be a real chain."""
    chain = best_chain(hand, start, by)
    assert len(set(chain)) == len(chain)
    assert set(chain) <= set(hand)
    assert all(a.second == b.first for a, b in pairwise([Tile(start, start), *chain]))
    return len(chain), sum(tile.pips for tile in chain)


def every_chain(hand, end, count=0, pips=0):
    yield count, pips
    for tile in hand:
        if end in tile:
            yield from every_chain(hand - {tile}, tile.pips - end, count + 1, pips + tile.pips)


def brute_force(hand, start, by):
    return max(every_chain(set(hand), start), key=lambda c: c if by == "tiles" else c[::-1])


@either_goal
@pytest.mark.parametrize("number", range(len(CASES)))
def test_known_answers(number, by):
    case = json.loads(CASES[number])
    assert list(planned(tiles(case["hand"]), case["start"], by)) == case[f"by_{by}"]


@either_goal
def test_agrees_with_brute_force(by):
    rng = random.Random(1)
    for _ in range(500):
        numbers = [0, *rng.sample(range(1, 19), rng.randint(4, 8))]
        pool = [tile for tile in full_set(18) if {tile.first, tile.second} <= set(numbers)]
        doubles = [Tile(n, n) for n in rng.sample(numbers, rng.randint(0, 4))]
        hand = {*rng.sample(pool, rng.randint(0, 10)), *doubles}
        start = rng.choice(numbers)
        assert planned(hand, start, by) == brute_force(hand, start, by), (hand, start)


@either_goal
@pytest.mark.parametrize("family", FAMILIES)
def test_agrees_with_an_integer_program(family, by):
    rng = random.Random(family + by)
    for _ in range(3):
        hand = FAMILIES[family](rng)
        start = rng.choice(hand).first
        assert planned(hand, start, by) == integer_program(hand, start, by), (hand, start)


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
