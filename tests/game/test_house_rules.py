"""Each option, the chain opening, the stalemate under any options, and each preset."""

import pytest

from mexican_train import Round, Rules, RulesError
from tests.game.positions import deck_with, legal, markers, play, position


def classic(**options):
    return Rules.preset("classic", **options)


@pytest.mark.parametrize(("highest", "count"), [(6, 28), (9, 55), (15, 136), (18, 190)])
def test_set_is_the_highest_number_and_the_match_counts_down_from_it(highest, count):
    rules = classic(set=highest)
    assert len(Round.deal(rules, 2, seed=1).deck) == count
    assert rules.engines == tuple(range(highest, -1, -1))


def test_set_6_seats_at_most_four():
    with pytest.raises(RulesError, match="seats at most four players, not 5"):
        Round.deal(classic(set=6), 5)


def test_hand_is_how_many_tiles_are_dealt():
    game = Round.deal(classic(hand=5, start="set_aside"), 3, seed=1)
    assert game.view(None).hand_sizes == (5, 5, 5)


@pytest.mark.parametrize(
    ("highest", "players", "hand"), [(6, 2, 9), (6, 4, 4), (9, 2, 12), (9, 4, 9)]
)
def test_hand_left_out_keeps_a_third_of_a_small_set_for_the_pile(highest, players, hand):
    assert classic(set=highest).hand_size(players) == hand


def test_a_deal_that_the_set_cannot_supply_is_refused():
    assert classic(hand=13).hand_size(7) == 13
    with pytest.raises(RulesError, match="need 91 tiles, but a double-12 set has only 90"):
        classic(hand=13, start="set_aside").hand_size(7)


def test_set_aside_takes_the_engine_out_first_and_the_lead_plays_anywhere():
    deck = deck_with(0, at=3)
    game = Round.deal(classic(start="set_aside"), 2, engine=0, deck=deck, lead=1)
    assert list(game.hands[0]) == deck[:3] + deck[4:13]
    assert (game.turn, game.view(None).finder) == (1, None)
    assert {move.train for move in game.legal_moves} == {1, "c"}


def test_chain_opening_is_tile_after_tile_on_your_own_train_until_nothing_fits():
    game = position("12-5 5-3 12-1", "2-0", opening="chain")
    assert legal(game) == "12-1@0 12-5@0"
    assert legal(play(game, "12-5@0")) == "5-3@0 pass"
    assert play(game, "5-3@0").turn == 1


def test_chain_opening_may_be_stopped_with_no_marker():
    game = play(position("12-5 5-3", "2-0", opening="chain"), "12-5@0 pass")
    assert (game.turn, markers(game)) == (1, [])


def test_chain_opening_without_a_start_draws_and_passes():
    game = play(position("5-3", "2-0", pile="1-0", opening="chain"), "draw pass")
    assert markers(game) == [0]


def test_chain_opening_goes_on_from_a_drawn_tile():
    game = play(position("5-3", "2-0", pile="12-5", opening="chain"), "draw 12-5@0")
    assert legal(game) == "5-3@0 pass"


def test_chain_opening_doubles_wait_for_everyone_and_are_then_covered_oldest_first():
    hands = "12-5 5-5 4-1 1-0", "12-4 4-4 5-2 2-0"
    game = play(position(*hands, opening="chain"), "12-5@0 5-5@0")
    assert (game.turn, legal(game)) == (1, "12-4@1")
    assert legal(play(game, "12-4@1 4-4@1")) == "pass"
    assert legal(play(game, "pass")) == "5-2@0"
    assert legal(play(game, "5-2@0")) == "4-1@1"


def test_chain_opening_gives_everyone_a_turn_so_several_can_go_out():
    game = play(position("12-5", "12-4", "3-1", opening="chain", out_bonus=5), "12-5@0 12-4@1")
    assert game.turn == 2
    assert play(game, "pass").scores == [-5, -5, 4]


def test_chain_opening_goes_out_on_a_double_without_drawing():
    game = position("12-5 5-5", "12-4 1-0", pile="5-1", opening="chain", out_on_double="draws")
    assert play(game, "12-5@0 5-5@0 12-4@1").scores == [0, 1]


def test_chain_opening_holds_off_a_stalemate():
    game = position("1-0", "2-0", opening="chain")
    assert not play(game, "pass").is_over
    assert play(game, "pass").is_over


def test_after_double_anywhere_frees_the_extra_play_and_the_doubles_bind_oldest_first():
    trains = {0: "12-7", "c": "12-4"}
    game = position("4-4 7-7 4-1 1-0", "7-2 4-2", trains=trains, after_double="anywhere")
    assert legal(play(game, "7-7@0")) == "4-1@c 4-4@c"
    game = position("4-4 7-7 1-0", "7-2 4-2", trains=trains, after_double="anywhere")
    assert legal(play(game, "4-4@c 7-7@0 pass")) == "4-2@c"


def test_after_double_anywhere_binds_you_to_your_own_double_on_your_next_turn():
    game = position("7-7 7-1 12-5 12-3", "2-0", trains={0: "12-7"}, after_double="anywhere")
    assert legal(play(game, "7-7@0 12-5@c pass")) == "7-1@0"


@pytest.mark.parametrize(("dead_double", "moves"), [("blocks", ""), ("ignored", "6-0@c")])
def test_dead_double_ignored_binds_nobody_but_still_earns_the_extra_play(dead_double, moves):
    every_other_one = {0: "6-1 1-2 2-3 3-1 1-4 4-0 0-1", 1: "6-5 5-1"}
    game = position(
        "1-1 6-0 2-2", "3-3", trains=every_other_one, set=6, engine=6, dead_double=dead_double
    )
    assert legal(play(game, "1-1@0")) == moves


def test_dead_double_ignored_still_binds_while_one_of_its_tiles_is_unplayed():
    trains = {0: "6-1 1-2 2-3 3-1 1-4 4-0 0-1 1-1"}
    game = position("6-0", "3-3", trains=trains, pile="5-1", set=6, engine=6, dead_double="ignored")
    assert legal(game) == "draw"


def test_out_on_double_draws_makes_you_take_the_extra_play():
    game = position("7-7", "1-0", trains={0: "12-7"}, pile="7-2", out_on_double="draws")
    assert legal(play(game, "7-7@0")) == "draw"
    assert play(game, "draw 7-2@0").scores == [0, 1]


def test_out_on_double_draws_lets_you_out_when_the_pile_is_empty():
    game = position("7-7", "7-1", trains={0: "12-7"}, out_on_double="draws")
    assert play(game, "7-7@0").scores == [0, 8]


def test_marker_off_any_play_lifts_your_marker_wherever_you_play():
    game = position("12-5 1-0", "5-2", marked=[0, 1], marker_off="any_play")
    assert markers(play(game, "12-5@1")) == [1]


def test_own_train_first_closes_other_trains_until_anyone_has_started_yours():
    game = position("4-2 1-0", "12-5 2-0", trains={"c": "12-4"}, own_train_first=True)
    assert legal(game) == "pass"
    game = position("12-3 4-2", "4-1 12-5", trains={"c": "12-4"}, marked=[1], own_train_first=True)
    assert legal(game) == "12-3@0"
    trains = {1: "12-9", "c": "12-4"}
    game = position("4-2 1-0", "12-5 2-0", trains=trains, own_train_first=True)
    assert legal(play(game, "pass 12-5@0")) == "4-2@c"


def test_own_train_first_still_lets_you_cover_a_double():
    game = position("4-2 12-1", "1-0", trains={"c": "12-4 4-4"}, own_train_first=True)
    assert legal(game) == "4-2@c"


@pytest.mark.parametrize(
    ("options", "hand", "scores"),
    [
        ({"double_blank": 50}, "0-0 3-0", [0, 53]),
        ({"blank": 25}, "0-0 3-0", [0, 28]),
        ({"double_factor": 2}, "6-6 3-1", [0, 28]),
        ({"double_blank": 50, "blank": 25, "double_factor": 2}, "0-0", [0, 50]),
        ({"out_bonus": 10}, "3-1", [-10, 4]),
        ({"stalemate_lowest": "zero", "out_bonus": 10}, "3-1", [-10, 4]),
    ],
)
def test_the_scoring_options_price_the_hands_when_north_goes_out(options, hand, scores):
    assert play(position("12-5", hand, **options), "12-5@0").scores == scores


def test_stalemate_lowest_zero_lets_off_the_cheapest_hands():
    hands = "3-1", "2-2", "6-5"
    assert position(*hands, out_bonus=10).scores == [4, 4, 11]
    assert position(*hands, stalemate_lowest="zero").scores == [0, 0, 11]
    assert position(*hands, stalemate_lowest="zero", double_factor=2).scores == [0, 8, 11]


def test_stalemate_ignores_a_tile_that_own_train_first_keeps_in_the_hand():
    assert not position("1-0", "4-2", trains={"c": "12-4"}).is_over
    assert position("1-0", "4-2", trains={"c": "12-4"}, own_train_first=True).is_over


def test_stalemate_counts_the_movers_own_double_against_later_turns():
    game = position("7-7 1-0", "12-5", trains={0: "12-7"}, after_double="anywhere")
    assert play(game, "7-7@0").is_over


def test_stalemate_waits_while_the_mover_can_play():
    game = position("7-7 12-1 2-0", "12-5", trains={0: "12-7"}, after_double="anywhere")
    assert legal(play(game, "7-7@0")) == "12-1@c"
    assert play(game, "12-1@c").is_over


COMMON = {"start": "set_aside", "after_double": "anywhere", "dead_double": "ignored"}


@pytest.mark.parametrize(
    ("name", "differences", "hands"),
    [
        ("classic", {}, [12, 12, 12, 12, 12, 12, 10]),
        ("common", COMMON, [15, 15, 15, 12, 12, 10, 10]),
        ("express", {**COMMON, "opening": "chain"}, [15, 15, 15, 12, 12, 10, 10]),
        (
            "short",
            {**COMMON, "opening": "chain", "set": 9, "engines": [9, 8, 7, 6, 5]},
            [15, 12, 9, 7, 6, 5, 4],
        ),
    ],
)
def test_each_preset_differs_from_classic_just_so(name, differences, hands):
    rules = Rules.preset(name)
    assert rules.to_dict() == {**classic().to_dict(), "preset": name, **differences}
    assert [rules.hand_size(players) for players in range(2, 9)] == hands


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"set": 10}, "set must be 12, 6, 9, 15 or 18, not 10"),
        ({"engines": []}, "engines must be a list of 1 to 100 numbers"),
        ({"engines": [13]}, "an engine of a double-12 set must be .* 0 to 12, not 13"),
        ({"hand": 1}, "hand must be a whole number from 2 to 45, not 1"),
        ({"double_factor": True}, "double_factor must be 1 or 2, not True"),
        ({"own_train_first": 1}, "own_train_first must be false or true, not 1"),
        ({"blank": 10**5000}, "blank must be a whole number from 0 to 1000, not"),
        ({"openning": "chain"}, "there is no option 'openning': did you mean opening"),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_bad_option_is_refused_by_name(options, message):
    with pytest.raises(RulesError, match=message):
        classic(**options)


def test_an_unknown_preset_is_refused_however_the_rules_are_built():
    for build in (lambda: Rules.preset("fast"), lambda: Rules(name="fast")):
        with pytest.raises(RulesError, match="no preset 'fast': choose classic, common, express"):
            build()
