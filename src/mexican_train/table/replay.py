"""A match as a table, so that a record is shown in the shapes that a live table uses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from typing_extensions import TypedDict

from mexican_train.game.match import Match
from mexican_train.game.record import Excerpt
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules
from mexican_train.table.events import Dealt, Moved, Result
from mexican_train.table.model import Played, Table, apply
from mexican_train.table.setup import Seat, Setup
from mexican_train.table.view_shapes import RoundView
from mexican_train.table.views import round_view


class Step(TypedDict):
    round: RoundView
    turn: int | None
    hands: list[list[str]]


class Steps(TypedDict):
    """`steps[i]` is the position before `history[i]`, with every hand. One more ends it."""

    players: list[str]
    engines: list[int]
    totals: list[int]
    history: list[Played]
    steps: list[Step]


def table_of(match: Match) -> Table:
    """Where the match stands. No device or bot has a seat yet."""
    *_, table = (
        positions(match, len(match.rounds) - 1)
        if match.rounds
        else [_lobby(match.rules, match.players)]
    )
    return table


def steps_of(excerpt: Excerpt) -> Steps:
    tables = list(positions_in(excerpt))
    return {
        "players": list(excerpt.game.names),
        "engines": excerpt.engines,
        "totals": tables[0].totals,
        "history": list(tables[-1].played),
        "steps": [_step(table) for table in tables],
    }


def _lobby(rules: Rules, names: Sequence[str]) -> Table:
    seats = tuple(Seat(str(number), name) for number, name in enumerate(names))
    return Table("", setup=Setup(seats, rules=rules))


def positions(match: Match, position: int) -> Iterator[Table]:
    """The table at the deal of that round, and after each of its moves."""
    earlier, game = match.rounds[:position], match.rounds[position]
    version = sum(1 + len(each.history) for each in earlier)
    lobby = _lobby(match.rules, match.players)
    return _through(game, replace(lobby, version=version, results=tuple(map(_result, earlier))))


def positions_in(excerpt: Excerpt) -> Iterator[Table]:
    """The same, but of the earlier rounds it knows only the scores."""
    rules, game, engines, earlier = excerpt
    results = tuple(Result(engines[n], scores, []) for n, scores in enumerate(earlier))
    return _through(game, replace(_lobby(rules, game.names), results=results))


def _through(game: Round, table: Table) -> Iterator[Table]:
    yield (table := apply(table, Dealt(game.deck, table.checkpoint())))
    for action in game.history:
        yield (table := apply(table, Moved(action.move)))


def _result(game: Round) -> Result:
    return Result(game.engine, game.scores or [], _hands(game))


def _hands(game: Round) -> list[list[str]]:
    return [[str(tile) for tile in hand] for hand in game.hands]


def _step(table: Table) -> Step:
    assert table.game is not None
    view = round_view(table.game.view(None), table.position)
    return {"round": view, "turn": table.turn, "hands": _hands(table.game)}
