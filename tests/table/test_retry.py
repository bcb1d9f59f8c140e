"""A retried decision is the same position, whoever led the round."""

from random import Random

import pytest

from mexican_train import Move
from mexican_train.game.errors import NotNow
from mexican_train.game.match import Match
from mexican_train.game.record import from_record, to_record
from mexican_train.live.logs import TABLES
from mexican_train.live.retries import comparison, decision_in
from mexican_train.table.commands import decide
from mexican_train.table.commands.play import Play, TakeBack
from mexican_train.table.commands.retry import OpenRetry
from mexican_train.table.events import Arranged
from mexican_train.table.model import Table, apply
from mexican_train.table.occasions import Priced
from mexican_train.table.presence import Moment
from mexican_train.table.replay import positions
from tests.support.staging import Stage

NAMES = ["North", "East:random", "South"]


def states(stage):
    table = Table(stage.table.code)
    return [table := apply(table, event) for event in stage.events]


def do(table, command):
    """By way of what is stored."""
    for event in decide(table, command, Moment(1.0)):
        table = apply(table, TABLES.codec.read(TABLES.codec.write(event)))
    return table


def decisions(tables):
    return [it for it in tables if it.turn is not None and len(it.game.legal_moves) > 1]


def retried(tables, at):
    """Each legal move is priced three points above the last."""
    then, whole = decision_in(tables, at.position + 1, len(at.played))
    options = [Priced(move, 3.0 * n, n == 0) for n, move in enumerate(then.game.legal_moves)]
    return do(Table("NEW"), OpenRetry("me", then, whole, options))


def by_name(table):
    view, names = table.game.view(table.turn), table.setup.names
    named = {**dict(enumerate(names)), "c": "c", None: None}
    return {
        "turn": names[table.turn],
        "hands": dict(zip(names, table.game.hands, strict=True)),
        "trains": {named[key]: train for key, train in view.trains.items()},
        "legal": {(it.kind, str(it.tile), named[it.train]) for it in view.legal_moves},
        "draws": dict(zip(names, view.hunt_draws, strict=True)),
        "rest": (view.engine, view.pile_size, view.in_opening, named[view.must_cover]),
    }


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "classic"},
        {"preset": "classic", "start": "highest"},
        {"preset": "express"},
        {"preset": "branching"},
    ],
)
def test_every_round_is_taken_up_as_it_stood_and_can_end_as_it_did(rules):
    stage = Stage(NAMES, {**rules, "set": 9, "hand": 7, "engines": [9, 8, 7]}, seed=2).rounds(3)
    tables = states(stage)
    tried = Random(0).sample(decisions(tables), 12)
    assert {it.position for it in tried} == {0, 1, 2}
    for then in tried:
        table = retried(tables, then)
        assert by_name(table) == by_name(then)
        assert table.awaited == table.setup.seats_of("me") == [table.turn]
        assert {it.move for it in table.setup.occasion.options} == set(table.game.legal_moves)
        assert not table.can_take_back("me")

        game, whole = table.game.copy(), decision_in(tables, then.position + 1, len(then.played))[1]
        for _, move in whole.history[len(then.played) :]:
            train = move.train
            train = table.setup.names.index(whole.names[train]) if type(train) is int else train
            game.play(Move(move.kind, move.tile, train))
        assert game.scores[table.turn] == table.setup.occasion.points_before
        match = Match(table.rules, table.setup.names)
        match.rounds.append(game)
        assert from_record(to_record(match)).totals == game.scores


def test_the_first_choice_stands_though_it_is_taken_back():
    tables = states(Stage(NAMES, {"set": 9, "engines": [9]}).rounds(1))
    table = retried(tables, decisions(tables)[0])
    best, worse = (str(it.move) for it in table.setup.occasion.options[:2])
    with pytest.raises(NotNow, match="your own choice first"):
        comparison(table)
    assert comparison(do(table, Play("me", table.version, best)))["standing"] == "best"
    table = do(table, Play("me", table.version, worse))
    table = do(table, TakeBack("me", table.version))
    found = comparison(do(table, Play("me", table.version, best)))
    assert (found["standing"], found["loss"]) == ("worse", 3.0)


def test_the_hand_lies_as_it_did_and_bots_take_the_other_seats():
    stage = Stage(NAMES, {"set": 9, "engines": [9]}).deal()
    stage.play(until=lambda table: table.turn == 0 and len(table.game.legal_moves) > 1)
    then, spares = stage.table, [str(tile) for tile in reversed(stage.table.game.hands[0])]
    table = retried(states(stage.add(Arranged(0, [], spares)).play()), then)
    assert table.arrangements[0]["spares"] == spares
    assert [seat.bot for seat in table.setup.seats] == [None, "random", "chain"]


def test_a_name_that_no_table_takes_gives_way_to_a_bots():
    played = Stage(NAMES, {"set": 9, "engines": [9]}).rounds(1).table
    match = Match(played.rules, ["Piston", "piston", "x" * 99])
    match.rounds.append(played.game)
    tables = list(positions(match, 0))
    assert retried(tables, decisions(tables)[0]).setup.names == ["Piston", "Whistle", "Caboose"]
