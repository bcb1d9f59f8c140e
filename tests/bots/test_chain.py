from dataclasses import replace

from mexican_train import Move, bots
from tests.bots.positions import branched, position

PLAN = "10-5 7-5 7-6"


def choice(view):
    return str(bots.create("chain").choose(view))


def test_it_starts_its_longest_train():
    assert choice(position(f"{PLAN} 12-10", {0: 10})) == "10-5@0"


def test_it_sheds_its_costliest_spare_while_its_train_is_closed():
    hand = f"{PLAN} 9-1 1-0"
    assert choice(position(hand, {0: 10, "c": 1})) == "1-9@c"
    assert choice(position(hand, {0: 10, "c": 1}, blank=25)) == "1-0@c"


def test_it_sheds_a_spare_double_before_a_costlier_spare():
    assert choice(position(f"{PLAN} 9-1 1-1", {0: 10, "c": 1})) == "1-1@c"


def test_it_keeps_planned_tiles_for_its_own_train():
    assert choice(position(PLAN, {0: 10, "c": 7})) == "10-5@0"


def test_it_covers_a_double_with_the_tile_latest_in_its_plan():
    assert choice(position("12-9 9-7 7-1", {"c": 7})) == "7-1@c"


def test_it_gets_its_marker_off_first():
    hand, ends = f"{PLAN} 9-1", {0: 10, "c": 1}
    assert choice(position(hand, ends, marked=True)) == "10-5@0"
    assert choice(position(hand, ends, marked=True, marker_off="any_play")) == "1-9@c"


def test_it_leaves_a_double_open_only_for_a_rival_about_to_go_out():
    hand, ends = f"{PLAN} 1-1", {0: 10, "c": 1}
    assert choice(position(hand, ends, marked=True, rival_tiles=1)) == "1-1@c"
    assert choice(position(hand, ends, marked=True, rival_tiles=2)) == "10-5@0"


def test_with_a_free_extra_play_it_covers_its_own_double_unless_that_frees_a_rival():
    hand, ends = f"{PLAN} 9-1", {0: 10, "c": 1}
    house = {"open_doubles": (0,), "after_double": "anywhere"}
    assert choice(position(hand, ends, **house)) == "10-5@0"
    assert choice(position(hand, ends, rival_tiles=1, **house)) == "1-9@c"


def test_it_does_not_block_with_a_double_that_binds_nobody():
    house = {"marked": True, "rival_tiles": 1, "double_binds": "player"}
    assert choice(position(f"{PLAN} 1-1", {0: 10, "c": 1}, **house)) == "10-5@0"


def test_it_plans_from_its_best_end_and_sheds_on_the_others():
    assert choice(branched(f"{PLAN} 2-1", {0: (2, 10)})) == "2-1@0"
    assert choice(branched(f"{PLAN} 2-1 3-0", {0: (2, 10), "c": (3,)})) == "3-0@c"
    assert choice(branched(f"{PLAN} 2-1 3-0", {0: (2, 10), "c": (3,)}, marked=True)) == "10-5@0"


def test_it_prefers_the_branching_double_that_sheds_most_spares():
    assert choice(branched(f"{PLAN} 9-9 9-8 1-1 1-0 2-1", {0: (10,), "c": (9, 1)})) == "1-1@c"


def test_it_lays_its_whole_plan_in_a_chain_opening():
    view = position("10-5 10-12 7-5", {0: 10}, opening="chain", rival_tiles=1, open_doubles=(0,))
    assert choice(replace(view, legal_moves=(*view.legal_moves, Move.PASS))) == "10-5@0"
