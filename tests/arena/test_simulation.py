import json
import subprocess
import sys
import time

import pytest

from mexican_train import Rules, fast, from_record
from mexican_train.arena import batches
from mexican_train.arena.matches import Contest
from mexican_train.arena.simulation import run
from tests.support.programs import needed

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


def test_a_tie_break_picks_the_same_winners_with_records_and_without(tmp_path):
    def wins(tie_break, records=None):
        rules = Rules.preset(set=6, engines=[6, 5, 4], hand=2, tie_break=tie_break)
        report = run(Contest(("random", "chain", "greedy"), rules, 200, 1, records))
        return [bot.win_rate for bot in report.bots]

    assert wins("most_outs") == wins("most_outs", tmp_path) != wins("shared")


def test_equal_bots_come_out_exactly_equal():
    report = run(Contest(("chain",) * 4, QUICK, 20, 1))
    assert [bot.win_rate for bot in report.bots] == [0.25] * 4


@pytest.mark.parametrize("preset", ["classic", "common", "express"])
def test_chain_clearly_beats_greedy(preset):
    chain, *others = run(Contest(("chain", *["greedy"] * 3), Rules.preset(preset), 16, 1)).bots
    assert chain.points_per_round < 0.75 * min(bot.points_per_round for bot in others)


@pytest.mark.parametrize(
    ("names", "rules", "games"),
    [
        (("random", "chain", "greedy"), Rules.preset(set=6, engines=[6], hand=2), 200),
        (("chain", "random", "greedy", "random"), Rules.preset("express"), 9),
        (("random",) * 8, Rules.preset("common", engines=[12]), 19),
        (("greedy", "chain"), QUICK, 1),
    ],
)
def test_the_compiled_and_readable_paths_give_one_result(names, rules, games, monkeypatch):
    needed(fast.is_available(), "Numba")
    contest = Contest(names, rules, games, 3)
    with monkeypatch.context() as patch:
        patch.delattr(batches, "play_deal")
        compiled = run(contest)
    monkeypatch.setattr(fast, "is_available", lambda: False)
    monkeypatch.delattr(batches, "_play_compiled")
    readable = run(contest)
    assert (compiled.games, compiled.bots) == (games, readable.bots)


class Slow:
    def __init__(self):
        time.sleep(0.11)

    def choose(self, view):
        return view.legal_moves[0]


def test_a_slow_bot_gets_one_deal_at_a_time():
    done = []
    run(Contest((f"{__name__}:Slow", "greedy"), QUICK, 6, 1), on_games=done.append)
    assert done == [0, 2, 4, 6]


def test_an_interrupted_run_reports_the_deals_that_finished():
    def interrupt(done):
        if done > 10:
            raise KeyboardInterrupt

    stopped = run(Contest(("random", "chain"), QUICK, 10**9, 1), on_games=interrupt)
    whole = run(Contest(("random", "chain"), QUICK, stopped.games, 1))
    assert (stopped.interrupted, whole.interrupted) == (True, False)
    assert stopped.bots == whole.bots


def test_warming_up_leaves_the_expert_nothing_to_compile_or_load():
    needed(fast.is_available(), "Numba")
    code = """
from numba.core.event import install_recorder
from mexican_train import Rules
from mexican_train.arena import batches, matches
contest = matches.Contest(("expert", *["chain"] * 3), Rules.preset(engines=[12]), 1, 1)
batches.warm_up(contest)
with install_recorder("numba:compiler_lock") as compiling:
    batches.play_batch(contest, range(1))
print(len(compiling.buffer))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0\n"
