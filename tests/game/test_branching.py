"""What the referee's rounds don't show: where on a train a tile goes, and what a view says."""

from mexican_train import Round, Rules, Tile
from mexican_train.game.tiles import full_set
from tests.game.positions import legal, play, position, refusal, tiles


def test_a_double_needs_its_tiles_from_one_player_after_another():
    game = position("5-5 5-1 9-9", "5-2 8-8", "5-3 1-7 7-7", trains={0: "12-5"}, branches=3)
    play(game, "5-5@0 5-1@0")
    assert game.view(1).binding == (0, 5, 2)
    play(game, "5-2@0")
    assert refusal(game, "1-7@0") == "the 5-5 on North's train needs 1 more tile first"
    view = play(game, "5-3@0").view(None)
    assert (view.binding, view.ends(0), view.shapes[0].parents) == (
        None,
        (1, 2, 3),
        (-1, 0, 1, 1, 1),
    )


def test_a_tile_goes_on_the_open_double_before_an_older_end_with_its_number():
    forked = "12-5 5-5 5-1 5-2 1-3 2-3 3-3"  # the 3-3 took the older 3, and the other is still open
    game = play(
        position("3-4 9-9", "3-6 8-8", "3-7 7-7", trains={"c": forked}, branches=2), "3-4@c"
    )
    assert play(game, "3-6@c 3-7@c").view(None).shapes["c"].parents[-4:] == (4, 6, 6, 5)


def test_a_tile_that_fits_two_ends_of_a_train_is_two_moves():
    game = position("2-1 9-9", "8-8", trains={"c": "12-5 5-5 5-1 5-2"}, branches=2)
    assert legal(game) == "1-2@c 2-1@c"
    assert refusal(game, "9-9@c") == "the 9-9 doesn't fit the community train, which ends in 1 or 2"


def test_the_highest_double_held_is_the_engine_whatever_was_asked_for():
    top = tiles("1-0 2-0 3-0 4-0 5-0 3-3 6-0")
    deck = top + [tile for tile in full_set(6) if tile not in top]
    game = Round.deal(Rules.preset(set=6, hand=2, start="highest"), 2, engine=6, deck=deck)
    assert (game.engine, game.turn, game.view(None).hunt_draws) == (3, 1, (1, 1))
    assert Tile(3, 3) not in game.hands[1]


def test_a_copy_goes_its_own_way():
    game = position("5-5 5-1 9-9", "5-2 8-8", trains={0: "12-5"}, pile="4-4", branches=2)
    before = game.view(0)
    play(game.copy(), "5-5@0 5-1@0 5-2@0 draw")
    assert game.view(0) == before
