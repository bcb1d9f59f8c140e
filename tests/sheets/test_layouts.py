"""Whatever the layout, the answer is right or a refusal, and every cell is accounted for."""

import json
import random
from pathlib import Path

import pytest

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.account import Account
from mexican_train.sheets.reading import read_sheet, understand
from tests.sheets.layouts import CLEAN, UNCLEAR, Game

FAMILIES = (Path(__file__).parents[1] / "cases" / "family-sheets.jsonl").read_text("utf-8")


def outcome(data):
    try:
        sheet = read_sheet(data)
    except MexicanTrainError as error:
        return str(error)
    return sheet.players, sheet.totals


@pytest.mark.parametrize("case", [*map(json.loads, FAMILIES.splitlines())], ids=lambda c: c["name"])
def test_family_sheets(case):
    answer = outcome(case["text"].encode())
    if isinstance(answer, str) and case["unclear"]:
        assert answer.startswith("cell ")
    else:
        assert answer == (case["players"], case["totals"])


def dressed(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    game = Game(rng)
    (CLEAN | UNCLEAR)[kind](game)
    return game, game.file(sideways=rng.random() < 0.35, title=rng.random() < 0.3)


@pytest.mark.parametrize("kind", CLEAN | UNCLEAR)
def test_generated_sheets(kind):
    for seed in range(20):
        game, data = dressed(kind, seed)
        answer = outcome(data)
        if isinstance(answer, str) and kind in UNCLEAR:
            assert answer.startswith("cell "), data.decode()
            continue
        assert answer == (game.players, game.totals), data.decode()
        account = Account({})
        understand(data, account)
        counted = [
            c for row in account.grid for c in row if c.text and account.roles[c.place] == "score"
        ]
        assert len(counted) == len(game.players) * len(game.scores)


def test_a_player_whose_scores_happen_to_count_down_is_asked_about():
    rows = "".join(f"{n},0,{30 + n * n % 17},{15 - n}\n" for n in range(1, 9))
    assert outcome(f"Round,North,East,South\n{rows}".encode()).startswith('cell D1: is "South"')


def test_a_row_of_dealers_under_the_rounds_is_not_the_heading():
    data = b",1,2,3\nGeber,Ronda,Bo,Dev\nRonda,13,78,0\nBo,0,84,1\nDev,38,0,66"
    assert outcome(data) == (["Ronda", "Bo", "Dev"], [91, 85, 104])
