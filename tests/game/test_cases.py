"""Whole rounds whose answers come from a separate referee."""

import json
from pathlib import Path

import pytest

from mexican_train import Move, Round, Rules, Tile

FILES = [
    Path(__file__).parents[1] / "cases" / f"{name}.jsonl" for name in ("rounds", "more-rounds")
]
LINES = [line for file in FILES for line in file.read_text().splitlines()]


def dealt_case(number):
    case = json.loads(LINES[number])
    return case, Round.deal(
        Rules.preset("classic", **case["options"]),
        players=case["players"],
        engine=case["engine"],
        lead=case["lead"],
        deck=[Tile.parse(text) for text in case["deck"].split()],
    )


@pytest.mark.parametrize("number", range(len(LINES)))
def test_the_round_agrees_with_the_referee(number):
    case, game = dealt_case(number)
    for move, choices in zip(case["moves"].split(), case["choices"], strict=True):
        assert len(game.legal_moves) == choices
        game.play(Move.parse(move))
    assert game.is_over
    assert game.scores == case["scores"]
