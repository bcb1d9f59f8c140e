from itertools import combinations
from math import prod
from random import Random

import pytest

from mexican_train import Move
from tests.fast.houses import MIXES, SWITCHES, TABLES, rounds
from tests.fast.stepping import play_both
from tests.game.test_cases import LINES, dealt_case


def test_the_sample_meets_every_three_option_values_together():
    for keys in combinations(SWITCHES, 3):
        met = {tuple(mix[key] for key in keys) for mix in MIXES}
        assert len(met) == prod(len(SWITCHES[key]) for key in keys), keys


@pytest.mark.parametrize(("highest", "players"), TABLES)
def test_it_offers_the_choices_of_the_readable_round(highest, players):
    random = Random(0)
    for game in rounds(highest, players):
        play_both(game, lambda _compiled, game=game: random.choice(game.legal_moves))


@pytest.mark.parametrize("number", range(len(LINES)))
def test_it_agrees_with_the_referee(number):
    case, game = dealt_case(number)
    script = zip(case["moves"].split(), case["choices"], strict=True)

    def pick(compiled):
        move, choices = next(script)
        assert (len(compiled.legal_moves()) if compiled else 1) == choices
        return Move.parse(move)

    assert play_both(game, pick).scores() == case["scores"]
    assert list(script) == []
