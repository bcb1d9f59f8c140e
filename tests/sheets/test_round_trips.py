"""A pad that is exported and imported is the same pad."""

import random
from dataclasses import replace

import pytest

from mexican_train.game.rules import Rules
from mexican_train.scorepad.commands import first_setup
from mexican_train.scorepad.exchange import Import, sheet_of
from mexican_train.scorepad.model import Pad
from mexican_train.scorepad.views import pad_view
from mexican_train.sheets.reading import read_sheet
from mexican_train.sheets.writing import to_csv, to_xlsx
from tests.scorepad.pads import after


def some_pad(rng):
    highest = rng.choice([6, 9, 12, 18])
    engines = rng.choice([[6, 5, 4], [3, 3, 0, 6], [*range(highest, -1, -1)]])
    options = {"double_blank": rng.choice([0, 50]), "out_bonus": rng.choice([0, 10])}
    rules = Rules.preset(rng.choice(["classic", "short"]), set=highest, engines=engines, **options)
    setup = first_setup("keeper", ["Ann", "Minutes", "Zoë", "7", "Total"], engines, rules)
    ways = [{}, {"first": 1}, {"left": 1}, {"left": 2}, {"away": (1,)}, {"first": 1, "left": 2}]
    players = (setup.players[0], *(replace(each, **rng.choice(ways)) for each in setup.players[1:]))
    pad = Pad("", setup=replace(setup, players=players))
    for position in range(rng.choice([0, 2, len(engines), len(engines)])):
        for n, player in enumerate(players):
            if player.plays(position) and rng.random() < 0.97:
                pad.entries[position, n] = rng.randint(-10, 90)
    return pad


def imported(data):
    return after(Pad(""), Import("keeper", read_sheet(data)))


@pytest.mark.parametrize(("write", "times"), [(to_csv, 100), (to_xlsx, 10)])
def test_rules_rounds_absences_and_winners_are_kept(write, times):
    for seed in range(times):
        pad = some_pad(random.Random(seed))
        data = write(sheet_of(pad))
        again, view = imported(data), pad_view(pad, "keeper")
        assert (again.setup.rules, again.entries) == (pad.setup.rules, pad.entries)
        assert pad_view(again, "keeper") == view
        if view["winners"]:
            assert read_sheet(data).winners == view["winners"]


def test_dropping_a_player_leaves_the_others_absences_alone():
    text = b"""Round,Engine,A,B,C
1,Double 6,0,9,1
2,Double 5 (player 3 away),8,0,4
Total,"Rules: {""engines"":[6,5]}",8,9,5"""
    assert read_sheet(text).winners == [0]
    sheet = read_sheet(text, ["C=drop"])
    assert (sheet.players, sheet.leavers, sheet.winners) == (["B", "C"], [1], [0])
