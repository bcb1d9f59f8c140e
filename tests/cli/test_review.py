import json
import re
import shlex

import pytest
from typer.testing import CliRunner

from mexican_train import Match, MexicanTrainError, Rules, to_record
from mexican_train.cli import app
from tests.coach.rounds import blunder, walkover


@pytest.fixture
def run(tmp_path):
    def run(match, *flags):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(to_record(match)))
        return CliRunner().invoke(app, ["review", str(path), *flags], catch_exceptions=False).stdout

    return run


def test_every_seat_is_reviewed(run):
    text = run(blunder())
    assert "North (seat 0): 1 decision, 1 mistake" in text
    assert "Move 1: the 12-5 on the community train lost" in text
    assert "Play the 12-5 on North's own train instead." in text
    assert "South (seat 1): 0 decisions" in text


@pytest.mark.parametrize("flags", [(), ("--seat", "North"), ("--json",)])
def test_nobody_is_called_you_unasked(run, flags):
    for match in (blunder(), walkover()):
        assert not re.search(r"\byour?\b", run(match, *flags), re.IGNORECASE)


def test_only_the_reader_is_called_you(run):
    text = run(walkover(), "--me", "south")
    assert "North finished 90 points ahead of their rival." in text
    assert "You finished 90 points behind your rival." in text
    assert "Play the 12-5 on your own train instead." in run(blunder(), "--me", "0")


@pytest.mark.parametrize("seat", ["1", "South", " south "])
def test_a_seat_is_a_number_or_a_name(run, seat):
    reviews = json.loads(run(blunder(), "--seat", seat, "--json"))["reviews"]
    assert [review["seat"] for review in reviews] == [1]


@pytest.mark.parametrize("seat", ["2", "-1", "East", ""])
def test_an_unknown_seat_is_refused_with_the_choices(run, seat):
    with pytest.raises(MexicanTrainError, match=r"choose from 0 .North., 1 .South."):
        run(blunder(), "--seat", seat)


def test_a_name_cannot_command_the_terminal(run):
    assert "\\x1b[2JSouth (seat 1)" in run(blunder(names=("North", "\x1b[2JSouth")), "--seat", "1")


def test_a_record_without_rounds_says_so(run):
    assert "nothing to review" in run(Match(Rules.preset("classic"), ["North", "South"]))


def test_it_ends_on_the_command_that_shows_the_position_of_a_mistake(run):
    _, *arguments = shlex.split(run(blunder()).splitlines()[-1])
    shown = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
    assert "It is North's turn" in shown
    assert "replay" not in run(blunder(), "--seat", "South").splitlines()[-1]
