import json
import subprocess
import sys

import pytest

QUICK = ["--rule", "set=6", "--rule", "engines=6,5", "--games", "6", "--seed", "1"]

OWN_BOTS = """
from mexican_train import Move

class Chatty:
    def choose(self, view):
        print("thinking", view.totals)
        return view.legal_moves[0]

class Crashes:
    def choose(self, view):
        return 1 / 0

class Cheats:
    def choose(self, view):
        return Move.parse("18-18@0")

class Forgets:
    def choose(self, view):
        pass

class Idle:
    pass
"""


@pytest.fixture
def simulate(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)

    def run(*arguments):
        # -P keeps the current folder off the path, as it is for the installed command.
        command = [sys.executable, "-P", "-m", "mexican_train", "simulate", *QUICK, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    return run


def test_json_lists_the_bots_in_the_order_given(simulate):
    report = json.loads(simulate("--bots", "Greedy, chain,greedy", "--json").stdout)
    assert (report["games"], report["rounds"], report["seed"]) == (6, 12, 1)
    assert report["seconds"] > 0
    assert [bot["name"] for bot in report["bots"]] == ["greedy", "chain", "greedy"]
    assert sum(bot["win_rate"] for bot in report["bots"]) == pytest.approx(1)


def test_the_table_tells_equal_names_apart_and_gives_the_seed(simulate):
    shown = simulate().stdout
    assert "greedy 3" in shown
    assert "6 matches (12 rounds)" in shown
    assert "--seed 1" in shown


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_users_bot_plays_and_what_it_prints_stays_out_of_the_json(simulate, jobs):
    done = simulate("--bots", "mine:Chatty,random", "--json", "--jobs", jobs)
    assert json.loads(done.stdout)["bots"][0]["name"] == "mine:Chatty"
    assert "thinking (0, 0)" in done.stderr


def test_records_are_never_overwritten(simulate, tmp_path):
    assert simulate("--records", "out").returncode == 0
    saved = {path: path.read_text() for path in (tmp_path / "out").iterdir()}
    assert len(saved) == 6
    assert "already holds records" in simulate("--records", "out", "--seed", "2").stderr
    assert saved == {path: path.read_text() for path in saved}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots chain", "2 to 8 names"),
        ("--bots chain,gready", "no bot 'gready'"),
        ("--bots chain,chain,chain,chain,chain", "at most four players"),
        ("--bots chain,absent:Bot", "No module named 'absent'"),
        ("--bots chain,mine:Idle", "no choose(view) method"),
        ("--bots chain,mine:Crashes --jobs 2", "'mine:Crashes' crashed in round 1"),
        ("--bots chain,mine:Cheats", "you don't hold the 18-18"),
        ("--bots chain,mine:Forgets", "None is not a Move"),
        ("--records mine.py", "records need a folder"),
        ("--games 0", "--games"),
    ],
)
def test_bad_input_names_its_cause(simulate, arguments, cause):
    done = simulate(*arguments.split())
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert not done.stdout
