import re
import subprocess
import sys

import pytest

from mexican_train import Move, Round, Rules, bots
from mexican_train.coach.differences import explain
from mexican_train.coach.hints import suggest
from mexican_train.coach.reasons import paragraph, reasons
from tests.coach.rounds import ONE_CHAIN, staged


def reason(*arguments):
    return paragraph(reasons(*arguments))


def test_importing_the_coach_does_not_load_numba():
    code = "import sys, mexican_train.coach.hints, mexican_train.coach.review; "
    subprocess.run([sys.executable, "-c", code + "assert 'numba' not in sys.modules"], check=True)


def test_a_hint_is_the_experts_move_in_words():
    match = staged(ONE_CHAIN, "12-1 1-2 2-6 6-7")
    assert suggest(match.view(0), match.players, 1).worded() == {
        "move": "12-5@0",
        "advice": "Play the 12-5 on your own train",
        "reason": "It follows your chain of 4. It sheds 17 pips. "
        "The 12-5 on the community train leaves you no tile for your own train.",
    }


def test_a_reason_says_that_a_spare_tile_leaves_the_chain_whole():
    match = staged("12-5 5-4 4-3 12-11", "12-1 1-2 2-6 6-7")
    said = reason(Move.parse("12-11@c"), match.view(0), match.players)
    assert said == "It keeps your chain of 3. It sheds 23 pips."


def test_a_reason_names_the_number_that_a_rival_lacks():
    match = staged("12-7 7-7 7-4 12-1", "1-2 2-3 3-4 4-5", "0-0", "12-7@c draw pass")
    said = reason(Move.parse("7-7@c"), match.view(0), match.players)
    assert "South just passed, and so has no 7." in said
    assert "passed" not in reason(Move.parse("7-4@c"), match.view(0), match.players)


def test_a_reason_tells_apart_two_moves_that_shed_as_much():
    def contrast(north, better, worse):
        match = staged(north, "1-2 2-3 3-4 4-5", "0-0", "12-7@c draw pass")
        moves = Move.parse(better), Move.parse(worse)
        return str(explain(*moves, match.view(0), match.players, is_close=True)[1][-1])

    stuck = contrast("12-7 7-9 12-4 12-11", "7-9@c", "12-4@1")
    assert stuck == "The 12-4 on South's train changes the end that South is stuck on."
    fitting = contrast("12-7 7-8 7-9 8-0", "7-8@c", "7-9@c")
    assert fitting.endswith("open trains, and the 7-9 on the community train leaves none.")
    close = contrast("12-7 7-8 7-9 1-0", "7-8@c", "7-9@c")
    assert close == "It is close: the 7-9 on the community train is about as good."


@pytest.mark.parametrize("preset", ["classic", "common", "short"])
def test_what_a_reason_says_of_a_rival_is_true_of_the_hidden_hand(preset):
    claims = 0
    for seed in range(4):
        game, bot = Round.deal(Rules.preset(preset), 4, seed=seed), bots.create("random", seed)
        while not game.is_over:
            view = game.view(game.turn)
            for move in view.legal_moves:
                said = reason(move, view, game.names)
                if found := re.search(r"(\w+) just passed, and so has no (\w+)", said):
                    number = 0 if found[2] == "blank" else int(found[2])
                    assert not any(number in t for t in game.hands[game.names.index(found[1])])
                    claims += 1
            game.play(bot.choose(view))
    assert claims
