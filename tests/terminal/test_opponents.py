import os
import subprocess
import sys
from threading import Event

import pytest

from mexican_train import Match, MexicanTrainError, Rules, bots
from mexican_train.bots.loading import NO_NUMBA, Loading, Readiness
from mexican_train.terminal import lines
from mexican_train.terminal.opponents import Opponents
from tests.support.experts import broken_numba
from tests.support.programs import COMMAND
from tests.support.server import eventually


@pytest.fixture
def compiled(monkeypatch):
    """The expert compiles until this is set."""
    done = Event()

    def load(self):
        self.readiness = Readiness("compiling", 43)
        done.wait(30)
        return Readiness("ready")

    monkeypatch.setattr(Loading, "_load", load)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    yield done
    done.set()


def mover(opponents, monkeypatch):
    asked, chain = [], bots.create("chain")
    monkeypatch.setitem(bots._BUILDERS, "expert", lambda _: asked.append("expert") or chain)
    monkeypatch.setitem(bots._BUILDERS, "chain", lambda _: asked.append("chain") or chain)
    game = Match(Rules.preset("common"), ["North", "South"]).deal(1)
    opponents.choose("expert", game.view(game.turn), 1)
    return asked


def test_whoever_waits_sees_progress_and_meets_the_expert(compiled, monkeypatch, capsys):
    monkeypatch.setattr(lines, "agrees", lambda _question: compiled.set() or True)
    opponents = Opponents(["expert"], {})
    opponents.wait_for_expert(is_resumed=False)
    assert "Compiling the expert: 40%" in capsys.readouterr().err
    assert (mover(opponents, monkeypatch), opponents.note) == (["expert"], "")


def test_a_chosen_stand_in_is_labelled_until_the_expert_is_ready(compiled, monkeypatch):
    monkeypatch.setattr(lines, "agrees", lambda _question: False)
    opponents = Opponents(["expert"], {})
    opponents.wait_for_expert(is_resumed=False)
    assert "standing in for the expert" in opponents.note
    assert mover(opponents, monkeypatch) == ["chain"]
    compiled.set()
    eventually(lambda: not opponents.note)
    assert mover(opponents, monkeypatch) == ["expert"]


def test_without_numba_only_a_saved_match_is_offered_a_stand_in(compiled, monkeypatch):
    monkeypatch.setattr(Loading, "_load", lambda _self: NO_NUMBA)
    monkeypatch.setattr(lines, "agrees", lambda question: "needs Numba" in question)
    opponents = Opponents(["expert"], {})
    with pytest.raises(MexicanTrainError, match="not installed"):
        opponents.wait_for_expert(is_resumed=False)
    opponents.wait_for_expert(is_resumed=True)
    assert opponents.note == "The chain bot is standing in for the expert."


@pytest.mark.parametrize(
    ("arguments", "works"),
    [
        ("play --bots expert", False),
        ("simulate --bots expert,chain --games 2 --rule set=6", False),
        ("simulate --bots greedy,chain --games 2 --rule set=6", True),
    ],
)
def test_a_command_says_that_numba_fails_to_load(tmp_path, arguments, works):
    env = {**os.environ, **broken_numba(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    command = [*COMMAND, *arguments.split()]
    done = subprocess.run(command, env=env, input="", capture_output=True, text=True, timeout=60)
    assert (done.returncode == 0) == works
    assert "fails to load (Numba needs NumPy 1.0 or less)" in done.stderr
    assert "Traceback" not in done.stderr
