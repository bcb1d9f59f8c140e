import pytest

from mexican_train import Move, NotationError, Round, Rules, RulesError, Tile
from tests.game.positions import position


def test_a_tile_is_the_same_either_way_round_but_a_move_is_not():
    assert {Tile.parse("5-12")} == {Tile.parse("12-5")}
    assert len({Move.parse(text) for text in ("5-12@0", "12-5@0", "12-5@c", "12-5@C")}) == 3


@pytest.mark.parametrize("text", ["5-12@0", "0-0@7", "18-3@c", "draw", "pass"])
def test_a_move_prints_as_it_was_written(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize("text", ["", "5-12", "5-12@8", "5@0", "19-1@0", "5-12@0@1", None, 5])
def test_text_that_is_not_a_move_is_refused(text):
    with pytest.raises(NotationError, match=r"is not a (move|tile)|there is no tile 19-1"):
        Move.parse(text)


@pytest.mark.parametrize(
    "parts",
    [
        ("draw", Tile(3, 1), 0),
        ("play",),
        ("play", "12-5", 0),
        ("play", Tile(12, 5), "0"),
        ("12-5@0",),
    ],
)
def test_a_move_that_could_pose_as_another_cannot_be_built(parts):
    with pytest.raises(NotationError, match="is not a move"):
        Move(*parts)


def test_the_history_holds_proper_notation_for_any_equal_move():
    game = position("12-5 1-0", "5-2", marked=[1])
    game.play(Move("play", Tile(12, 5), True))
    assert str(game.history[0].move) == "12-5@1"


def test_a_deck_of_text_is_refused():
    with pytest.raises(RulesError, match="the deck holds '7-3', which is not a Tile"):
        Round.deal(Rules(), 2, deck=["7-3"])
