"""An illegal move says why, in a player's words."""

import pytest

from mexican_train import IllegalMove
from tests.game.positions import play, position, refusal


def test_an_open_double_comes_first():
    game = position("12-5 7-1", "1-0", "2-0", trains={2: "12-7 7-7"})
    assert refusal(game, "12-5@0") == "the 7-7 on South's train has to be covered first"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("12-5@5", "there is no such train at this table"),
        ("4-12@0", "you don't hold the 12-4"),
        ("12-5@1", "East's train has no marker, so it is closed to you"),
        ("5-12@0", "the joining half comes first: lay it as 12-5"),
        ("1-3@c", "the 3-1 doesn't fit the community train, which ends in 12"),
        ("draw", "you must play if you can, and your 12-5 fits your train"),
        ("pass", "you must play if you can, and your 12-5 fits your train"),
    ],
)
def test_an_ordinary_turn(move, reason):
    assert refusal(position("12-5 3-1", "12-4", pile="2-0"), move) == reason


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ({"finder": 0}, "you found the engine, so your first tile goes on your own train"),
        ({"opening": "chain"}, "in your first turn you may play only on your own train"),
        ({"own_train_first": True}, "you have to start your own train before you play on another"),
    ],
)
def test_being_held_to_your_own_train(setting, reason):
    assert refusal(position("12-5 3-1", "2-0", **setting), "12-5@c") == reason


def test_drawing_and_passing_out_of_order():
    game = position("1-0", "12-5", pile="2-0 3-0")
    assert refusal(game, "pass") == "you have to draw a tile before you can pass"
    assert refusal(play(game, "draw"), "draw") == "you have already drawn, so you have to pass"
    assert refusal(position("1-0", "12-5"), "draw") == "the pile is empty, so you have to pass"


def test_drawing_in_the_middle_of_an_opening_chain():
    game = play(position("12-5 5-3", "1-0", pile="2-0", opening="chain"), "12-5@0")
    assert refusal(game, "draw") == (
        "you can't draw now: lay another tile on your train, or stop there"
    )


def test_moving_after_the_end():
    assert refusal(play(position("12-5", "1-0"), "12-5@0"), "pass") == "the round is over"


def test_text_in_place_of_a_move():
    with pytest.raises(IllegalMove, match="'12-5@0' is not a Move"):
        position("12-5", "1-0").play("12-5@0")
