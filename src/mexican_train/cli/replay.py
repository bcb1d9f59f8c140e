"""`mexican-train replay`: check a game record and show where the match stands."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from mexican_train.cli.files import read_text
from mexican_train.cli.options import JsonOption
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.record import from_record, parse_record, to_record
from mexican_train.game.refusals import train_name
from mexican_train.game.round import Round
from mexican_train.terminal.text import printable

MAX_NAME_WIDTH = 40


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", hidden=True)],
    round_number: Annotated[
        int | None,
        typer.Option("--round", metavar="N", help="Stop in this round.", show_default="the last"),
    ] = None,
    move: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Stop after this many of its moves; 0 is the deal.",
            show_default="all",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check a game record, and show where the match stands.

    FILE is a game record (JSON); - reads standard input.
    """
    match = read_record(file)
    if round_number is not None or move is not None:
        match = _cut(match, len(match.rounds) if round_number is None else round_number, move)
    if as_json:
        print(json.dumps(_summary(match)))
        return
    names = [_shown(name) for name in match.players]
    lines = [*_board(match, names), *_score_sheet(match, names), "", *_standing(match, names)]
    print("\n".join(lines))


def read_record(path: Path) -> Match:
    """The match that the record in `path` replays to."""
    return parse_record(read_text(path), str(path))


def _cut(match: Match, number: int, moves: int | None) -> Match:
    """The match as it stood after `moves` moves of round `number`."""
    if not match.rounds:
        raise MexicanTrainError("no round has been dealt in this record")
    if not 1 <= number <= len(match.rounds):
        raise MexicanTrainError(f"--round must be from 1 to {len(match.rounds)} in this record")
    made = len(match.rounds[number - 1].history)
    if moves is not None and not 0 <= moves <= made:
        raise MexicanTrainError(f"--move must be from 0 to {made} in round {number}")
    record = to_record(match)
    *earlier, last = record["rounds"][:number]
    last = {**last, "moves": last["moves"][:moves], "scores": None}
    return from_record({**record, "rounds": [*earlier, last], "ended_early": False})


def _board(match: Match, names: list[str]) -> list[str]:
    """The latest round, with every hand face up."""
    from mexican_train.table.presence import Moment
    from mexican_train.table.replay import table_of
    from mexican_train.table.views import table_view
    from mexican_train.terminal import board, wording

    if not match.rounds:
        return []
    view = table_view(table_of(match), None, Moment(0))
    for player, name in zip(view["players"], names, strict=True):
        player["name"] = name
    lines = board.board(view)
    for name, hand in zip(names, match.rounds[-1].hands, strict=True):
        lines += board.tiles(f"{name} holds{':' if hand else ' nothing.'}", [*map(str, hand)], " ")
    if story := wording.story(view):
        lines.append(f"Move {len(story)}: {story[-1]}")
    return [*lines, ""]


def _summary(match: Match) -> dict[str, Any]:
    game = match.current
    return {
        "over": match.is_over,
        "totals": match.totals,
        "turn": game.turn if game else None,
        "legal": [str(move) for move in game.legal_moves] if game else [],
        "players": list(match.players),
        "scores": [played.scores for played in match.rounds if played.is_over],
        "winners": [match.players[seat] for seat in match.winners],
    }


def _shown(name: str) -> str:
    return printable(name if len(name) <= MAX_NAME_WIDTH else f"{name[:MAX_NAME_WIDTH]}...")


def _score_sheet(match: Match, names: list[str]) -> list[str]:
    from mexican_train.terminal.wording import columns

    rows = [["Round", "Engine", *names]]
    for number, game in enumerate(match.rounds, start=1):
        if game.scores is not None:
            rows.append([str(number), f"{game.engine}-{game.engine}", *map(str, game.scores)])
    rows.append(["Total", "", *map(str, match.totals)])
    return columns(rows)


def _standing(match: Match, names: list[str]) -> list[str]:
    dealt, planned = len(match.rounds), len(match.rules.engines)
    if match.is_over:
        return [_result(match, names)]
    game = match.current
    if game is None or game.turn is None:
        return [f"Round {dealt + 1} of {planned} has not been dealt yet."]
    return [
        f"Round {dealt} of {planned} is in play, on the {game.engine}-{game.engine}.",
        f"It is {names[game.turn]}'s turn, and they can:",
        *(f"  {_in_words(move, game, names)}" for move in game.legal_moves),
    ]


def _result(match: Match, names: list[str]) -> str:
    if not match.winners:
        return "The match was ended before any round was finished, so nobody wins."
    ending = "The match is over"
    if len(match.rounds) < len(match.rules.engines):
        ending = f"The match was ended after round {len(match.rounds)}"
    *others, last = (names[seat] for seat in match.winners)
    winners = f"{', '.join(others)} and {last} share the win" if others else f"{last} wins"
    return f"{ending}: {winners} with a total of {min(match.totals)}."


def _in_words(move: Move, game: Round, names: list[str]) -> str:
    if move.train is None:
        return move.kind
    place = "their own train" if move.train == game.turn else train_name(move.train, names)
    return f"lay the {move.tile} on {place}"
