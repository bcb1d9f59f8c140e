"""The rollouts that bot writers call."""

import pytest

from mexican_train import IllegalMove, MexicanTrainError, Move, Round, Rules, bots
from tests.fast.test_expert import any_round
from tests.game.positions import dealt


def first_view():
    game = Round.deal(Rules.preset(), 4, seed=1)
    return game, game.view(game.turn)


def test_going_out_leaves_the_rival_an_average_hand():
    game = dealt(["6-1 6-2", "6-3 5-5"], "6-1@0 6-3@1")
    mine, theirs = bots.rollouts(game.view(0), Move.parse("6-2@c"), count=12_345, seed=1)
    assert mine == 0
    assert 4 < theirs < 7  # the unseen tiles average 5.5 pips


def test_a_seed_gives_the_same_means_whatever_the_hidden_tiles_are():
    _, view = first_view()
    move, other = view.legal_moves[0], view.sample(seed=5).view(view.seat)
    means = bots.rollouts(view, move, 50, seed=-3)
    assert means == bots.rollouts(other, move, 50, seed=-3) != bots.rollouts(view, move, 50, seed=4)


@pytest.mark.parametrize("seed", range(12))
def test_any_move_under_any_rules_gives_scores_that_could_happen(seed):
    game, bot = any_round(seed), bots.create("random", seed)
    rules = game.rules
    while not game.is_over:
        view = game.view(game.turn)
        game.play(move := bot.choose(view))
        if len(view.history) % 9 == 0 or game.is_over:
            means = bots.rollouts(view, move, 3, seed)
            assert len(means) == view.players
            assert -rules.out_bonus <= min(means) <= max(means) <= sum(map(rules.cost, game.deck))
    if not game.hands[view.seat]:
        assert means[view.seat] == -rules.out_bonus


def test_bad_arguments_are_refused_by_name():
    game, view = first_view()
    with pytest.raises(IllegalMove, match="not this seat's turn"):
        bots.rollouts(game.view((game.turn + 1) % 4), Move.DRAW)
    with pytest.raises(IllegalMove, match="not one of this view's legal moves"):
        bots.rollouts(view, Move.parse("1-2@0"))
    for count in (0, 2.5):
        with pytest.raises(MexicanTrainError, match="count must be"):
            bots.rollouts(view, view.legal_moves[0], count)
