import json

import pytest

from mexican_train import Rules, from_record
from mexican_train.arena.matches import Contest
from mexican_train.arena.simulation import run

QUICK = Rules.preset(set=6, engines=[6, 5])


def read(folder):
    return [from_record(json.loads(path.read_text())) for path in sorted(folder.iterdir())]


def test_a_seed_gives_one_result_whatever_the_jobs():
    def standings(seed, jobs):
        return run(Contest(("random", "chain", "greedy"), QUICK, 40, seed), jobs).bots

    assert standings(5, jobs=1) == standings(5, jobs=2) != standings(6, jobs=1)


def test_each_deal_is_played_in_every_rotation(tmp_path):
    run(Contest(("random", "chain", "greedy"), QUICK, 4, 1, tmp_path))
    matches = read(tmp_path)
    assert [match.players.index("random") for match in matches] == [0, 1, 2, 0]
    decks = [[game.deck for game in match.rounds] for match in matches]
    assert decks[0] == decks[1] == decks[2] != decks[3]


def test_the_report_agrees_with_the_records_and_splits_shared_wins(tmp_path):
    rules = Rules.preset(set=6, engines=[6], hand=2)
    report = run(Contest(("random", "chain", "greedy"), rules, 200, 1, tmp_path))
    matches = read(tmp_path)
    assert any(len(match.winners) > 1 for match in matches)
    for bot in report.bots:
        seats = [(match, match.players.index(bot.name)) for match in matches]
        wins = sum((seat in match.winners) / len(match.winners) for match, seat in seats)
        assert bot.win_rate == pytest.approx(wins / 200)
        assert bot.points_per_round == sum(match.totals[seat] for match, seat in seats) / 200


def test_equal_bots_come_out_exactly_equal():
    report = run(Contest(("chain",) * 4, QUICK, 20, 1))
    assert [bot.win_rate for bot in report.bots] == [0.25] * 4


@pytest.mark.parametrize("preset", ["classic", "common", "express"])
def test_chain_clearly_beats_greedy(preset):
    chain, *others = run(Contest(("chain", *["greedy"] * 3), Rules.preset(preset), 16, 1)).bots
    assert chain.points_per_round < 0.75 * min(bot.points_per_round for bot in others)
