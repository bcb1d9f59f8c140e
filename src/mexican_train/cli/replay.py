"""`mexican-train replay`: check a game record and show where the match stands."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from mexican_train.cli.files import read_text
from mexican_train.cli.options import JsonOption
from mexican_train.game.errors import RecordError
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.record import from_record
from mexican_train.game.refusals import train_name
from mexican_train.game.round import Round
from mexican_train.terminal.text import printable

MAX_NAME_WIDTH = 40


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A game record (JSON); - reads standard input.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Check a game record move by move, and show where the match stands."""
    match = read_record(file)
    if as_json:
        print(json.dumps(_summary(match)))
        return
    names = [_shown(name) for name in match.players]
    print("\n".join([*_score_sheet(match, names), "", *_standing(match, names)]))


def read_record(path: Path) -> Match:
    """The match that the record in `path` replays to."""
    text = read_text(path)
    if not text.strip():
        raise RecordError(f"{path} is empty")
    try:
        written = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"{path} is not valid JSON at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at').removesuffix(' starting')}"
        ) from error
    except RecursionError as error:
        raise RecordError(f"{path} is nested too deeply to be a game record") from error
    except ValueError as error:
        raise RecordError(f"{path} holds a number that is too long to read") from error
    try:
        return from_record(written)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from error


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
    shown = printable(name if len(name) <= MAX_NAME_WIDTH else f"{name[:MAX_NAME_WIDTH]}...")
    # Output that Windows redirects to a file can't hold every alphabet.
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, "backslashreplace").decode(encoding)


def _score_sheet(match: Match, names: list[str]) -> list[str]:
    from rich.cells import cell_len

    rows = [["Round", "Engine", *names]]
    for number, game in enumerate(match.rounds, start=1):
        if game.scores is not None:
            rows.append([str(number), f"{game.engine}-{game.engine}", *map(str, game.scores)])
    rows.append(["Total", "", *map(str, match.totals)])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            " " * (width - cell_len(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]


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
