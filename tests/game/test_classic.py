"""The ten numbered rules of docs/rules.md."""

import pytest

from mexican_train import Round, Rules, Tile
from tests.game.positions import deck_with, legal, markers, play, position, tiles

CLASSIC = Rules.preset("classic")


@pytest.mark.parametrize(("players", "hand"), [(2, 12), (4, 12), (7, 12), (8, 10)])
def test_rule_1_each_player_takes_twelve_or_ten_with_eight_and_the_rest_is_the_pile(players, hand):
    deck = deck_with(12, at=0)
    game = Round.deal(CLASSIC, players, deck=deck)
    assert len(deck) == 91
    assert list(game.hands[0]) == deck[1:hand]
    assert list(game.hands[1]) == deck[hand : 2 * hand]
    assert list(game.pile) == deck[players * hand :]


def test_rule_2_whoever_holds_the_engine_puts_it_in_the_centre_and_has_the_first_turn():
    game = Round.deal(CLASSIC, 3, deck=deck_with(12, at=30))
    assert game.turn == 2
    assert game.view(None).hand_sizes == (12, 12, 11)


def test_rule_2_everyone_draws_from_the_lead_seat_and_the_lap_is_completed():
    deck = deck_with(12, at=39)
    game = Round.deal(CLASSIC, 3, deck=deck, lead=1)
    assert game.view(None).hunt_draws == (2, 2, 2)
    assert game.turn == 1
    assert list(game.hands[0][12:]) == [deck[38], deck[41]]


def test_rule_2_the_last_lap_goes_as_far_as_the_pile_lasts():
    view = Round.deal(CLASSIC, 2, deck=deck_with(12, at=90)).view(None)
    assert (view.hunt_draws, view.pile_size, view.finder) == ((34, 33), 0, 0)


def test_rule_3_every_train_starts_empty_on_the_engines_number():
    trains = Round.deal(CLASSIC, 2, engine=7, seed=1).view(None).trains
    assert trains == dict.fromkeys((0, 1, "c"), ((), 7, False))


def test_rule_3_a_tile_joins_by_the_matching_half_and_leaves_the_other_open():
    game = play(position("12-5 1-0", "5-3 2-0"), "12-5@c")
    assert game.view(None).trains["c"].end == 5
    assert legal(game) == "5-3@c"


def test_rule_4_a_turn_is_one_tile_on_your_train_the_community_train_or_a_marked_one():
    game = position("12-5 5-4", "1-0", "2-0", marked=[2])
    assert legal(game) == "12-5@0 12-5@2 12-5@c"
    assert play(game, "12-5@0").turn == 1


def test_rule_4_the_finders_first_tile_goes_on_their_own_train_even_if_just_drawn():
    assert legal(position("12-5 1-0", "2-0", finder=0)) == "12-5@0"
    assert legal(play(position("1-0", "2-0", pile="12-5", finder=0), "draw")) == "12-5@0"


def test_rule_4_the_exception_ends_with_the_finders_first_turn():
    game = play(position("5-1 1-0", "12-5 2-0", finder=0), "pass")
    assert legal(game) == "12-5@0 12-5@1 12-5@c"
    assert legal(play(game, "12-5@c")) == "5-1@c"


def test_rule_5_you_must_play_if_you_can():
    assert legal(position("12-5 1-0", "2-0", pile="3-0")) == "12-5@0 12-5@c"


def test_rule_5_if_you_cannot_play_you_draw_one_and_must_play_it_if_it_fits():
    game = position("1-0", "2-0", pile="12-5 3-0")
    assert legal(game) == "draw"
    assert legal(play(game, "draw")) == "12-5@0 12-5@c"


def test_rule_5_if_you_still_cannot_you_pass_and_your_marker_goes_on():
    game = play(position("1-0", "2-0", pile="3-0 12-5"), "draw")
    assert legal(game) == "pass"
    assert markers(play(game, "pass")) == [0]


def test_rule_5_with_an_empty_pile_you_pass_at_once():
    assert legal(position("1-0", "12-5")) == "pass"


@pytest.mark.parametrize(
    ("move", "left"), [("12-5@0", [1]), ("12-5@1", [0, 1]), ("12-5@c", [0, 1])]
)
def test_rule_6_only_playing_on_your_own_train_lifts_your_marker(move, left):
    assert markers(play(position("12-5 1-0", "5-2", marked=[0, 1]), move)) == left


def test_rule_7_a_double_earns_an_extra_play_that_must_cover_it():
    game = play(position("7-7 7-2 12-5", "1-0", trains={0: "12-7"}), "7-7@0")
    assert (game.turn, legal(game)) == (0, "7-2@0")


def test_rule_7_a_drawn_double_must_be_played_and_earns_another_draw():
    game = play(position("1-0", "2-0", trains={0: "12-7"}, pile="7-7 7-2"), "draw")
    assert legal(game) == "7-7@0"
    assert legal(play(game, "7-7@0")) == "draw"
    assert legal(play(game, "draw")) == "7-2@0"


def test_rule_8_an_open_double_is_the_only_play_even_on_a_closed_train():
    game = position("7-2 12-5", "2-0", trains={1: "12-7 7-7"})
    assert legal(game) == "7-2@1"
    assert play(game, "7-2@1").turn == 1


def test_rule_8_each_player_who_cannot_cover_draws_passes_and_gets_a_marker():
    game = position("12-5", "12-4", "7-1", trains={"c": "12-7 7-7"}, pile="1-0 2-0")
    assert markers(play(game, "draw pass draw pass")) == [0, 1]


def test_rule_8_covering_a_double_on_your_own_train_lifts_your_marker():
    game = position("7-2 1-0", "2-0", trains={0: "12-7 7-7"}, marked=[0])
    assert markers(play(game, "7-2@0")) == []


@pytest.mark.parametrize("last", ["7-2", "7-7"])
def test_rule_9_the_round_ends_when_a_player_has_no_tiles_even_on_a_double(last):
    game = play(position(last, "12-1", trains={0: "12-7"}, pile="7-3"), f"{last}@0")
    assert (game.is_over, game.turn, game.legal_moves) == (True, None, ())


def test_rule_9_it_is_a_stalemate_when_the_pile_is_empty_and_nothing_fits():
    game = position("1-0", "2-0", pile="3-0")
    assert not game.is_over
    assert play(game, "draw").is_over
    assert markers(game) == []


def test_rule_9_it_is_a_stalemate_when_nobody_can_cover_the_open_double():
    assert position("12-1", "12-2", trains={"c": "12-7 7-7"}).is_over


def test_rule_9_a_tile_that_fits_a_closed_train_keeps_the_round_going():
    game = position("7-1", "2-0", trains={1: "12-7"})
    assert legal(play(game, "pass pass")) == "7-1@1"


def test_rule_10_each_player_adds_the_pips_left_in_their_hand():
    game = position("12-5", "6-6 3-0", "0-0")
    assert game.scores is None
    assert play(game, "12-5@0").scores == [0, 15, 0]


def test_a_draw_comes_from_the_front_of_the_pile():
    game = play(position("1-0", "2-0", pile="3-0 4-0"), "draw")
    assert (list(game.hands[0]), game.pile) == (tiles("1-0 3-0"), (Tile(4, 0),))
