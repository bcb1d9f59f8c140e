import re

import pytest

from mexican_train import Match, MexicanTrainError, Rules, bots
from mexican_train.coach.review import count_decisions, review_round
from mexican_train.coach.voice import Voice
from mexican_train.coach.words import advice, reason
from tests.coach.rounds import ONE_CHAIN, blunder, staged, walkover


@pytest.mark.parametrize("seed", range(3))
def test_a_blunder_is_named_with_the_better_move(seed):
    review = review_round(blunder(), 0, 0, seed)
    (decision,) = review["decisions"]
    assert (decision["index"], decision["played"], decision["best"]) == (0, "12-5@c", "12-5@0")
    assert decision["mistake"]
    assert decision["reason"].endswith("Your move left you no tile for your own train.")
    assert review["mattered"] == [0]
    assert review["lost"] == decision["loss"] > 3 * decision["error"] > 0


def test_the_best_move_loses_nothing():
    review = review_round(staged(ONE_CHAIN, "12-1 1-2 2-6 6-7", moves="12-5@0"), 0, 0)
    assert (review["lost"], review["mattered"]) == (0, [])


def test_hidden_tiles_change_nothing():
    assert review_round(blunder(), 0, 0) == review_round(blunder("9-9 8-8 7-7 0-0"), 0, 0)


def test_the_deal_is_judged_and_the_parts_add_up():
    north, south = (review_round(walkover(), 0, seat) for seat in (0, 1))
    assert north["from_deal"] > 10 > -10 > south["from_deal"]
    assert (north["points"], north["lead"], south["decisions"]) == (0, 90, [])
    parts = north["from_deal"] - north["lost"] + north["from_rest"]
    assert parts == pytest.approx(90, abs=0.02)
    assert south["deal"].startswith("You finished 90 points behind your rival. The deal cost you")


def test_progress_is_told_once_for_each_decision():
    match, calls = walkover(), []
    review = review_round(match, 0, 0, on_decision=lambda: calls.append(1))
    assert len(calls) == len(review["decisions"]) == count_decisions(match.rounds[0], 0) == 1


@pytest.mark.parametrize(("number", "seat"), [(1, 0), (-1, 0), (0, 2), (0, -1)])
def test_a_missing_round_or_seat_is_refused(number, seat):
    with pytest.raises(MexicanTrainError, match=r"no (round|seat)"):
        review_round(blunder(), number, seat)


@pytest.mark.parametrize("opening", ["single", "chain"])
def test_no_sentence_about_a_named_player_says_you(opening):
    names, bot = ["North", "South", "East"], bots.create("random", seed=1)
    game = Match(Rules.preset("classic", opening=opening), names).deal(seed=1)
    while not game.is_over:
        view, voice = game.view(game.turn), Voice.about(names[game.turn])
        played = bot.choose(view)
        for move in view.legal_moves:
            said = f"{advice(move, view, names, voice)}. {reason(move, view, names, played, voice)}"
            assert not re.search(r"\byour?\b", said, re.IGNORECASE), said
        game.play(played)
