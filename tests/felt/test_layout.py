"""The felt's layout, checked after every tile of many seeded rounds."""

from itertools import pairwise
from random import Random
from statistics import median

import pytest

from tests.felt.rounds import laid_out, played

# A board in each kind of window, down to the least that is given a felt.
SHAPES = [(700, 440), (768, 820), (1024, 560), (1280, 600), (1660, 970), (2560, 700), (1080, 1700)]
LARGE = (15, 18)


def faults_in(rounds):
    return [
        f"round {number}, tile {tile}: {fault}"
        for number, steps in enumerate(rounds)
        for tile, step in enumerate(steps)
        for fault in step["faults"]
    ]


@pytest.mark.parametrize("players", range(2, 9))
def test_nothing_overlaps_neighbours_match_and_every_end_is_in_sight(players):
    chance = Random(players)
    sets = [6, 9, 12, 15, 18] if players == 4 else [6 if players < 4 else 9, 12, LARGE[players % 2]]
    rounds = [
        played(
            players,
            seed=chance.randrange(10_000),
            size=chance.choice([*SHAPES, (chance.randint(700, 2600), chance.randint(440, 1500))]),
            level=chance.choice(["chain", "greedy"]),
            larger=chance.random() < 0.2,
            set=highest,
            branches=1 + (players + turn) % 3,
            community=chance.choice(["open", "open", "none"]),
        )
        for turn, highest in enumerate(sets)
    ]
    laid = laid_out(rounds)
    assert all(laid)
    assert faults_in(laid) == []


def test_a_tile_that_does_not_match_is_noticed():
    game = played(4, seed=1)
    tiles = max((train["tiles"] for train in game["round"]["trains"]), key=len)
    tiles[1] = "17-18"
    assert any("17-18 doesn't join" in fault for fault in faults_in(laid_out([game])))


@pytest.fixture(scope="module")
def on_a_laptop():
    return laid_out([played(4, seed) for seed in range(20)])


def test_four_on_a_laptop_have_large_tiles_in_mid_round(on_a_laptop):
    assert faults_in(on_a_laptop) == []
    sizes = [steps[len(steps) // 2]["tile"] for steps in on_a_laptop]
    print(f"median {median(sizes):.0f} px, from {min(sizes):.0f} to {max(sizes):.0f}")
    assert median(sizes) >= 78


def test_a_laid_tile_keeps_its_place_unless_a_train_is_boxed_in(on_a_laptop):
    steps = [step for steps in on_a_laptop for step in steps]
    moves = [step for step in steps if step["moved"]]
    print(f"{len(moves)} of {len(steps)} tiles moved others")
    assert all(step["isBoxedIn"] for step in moves if not step["folded"])
    assert len(moves) < len(steps) / 100


def test_a_train_folds_on_a_small_board_and_not_on_a_large_one():
    small, large = laid_out([played(8, 1, size, set=18) for size in [(700, 440), (3400, 1900)]])
    assert any(after["folded"] > before["folded"] for before, after in pairwise(small))
    # A train folds at 46 pixels, but the open numbers need room beyond its tiles.
    assert min(step["tile"] for step in small) >= 36
    assert not any(step["folded"] for step in large)
