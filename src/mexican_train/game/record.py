"""Game records: a match as plain data that replays to the same match."""

import json
from typing import Any

from mexican_train.game.errors import MexicanTrainError, RecordError, quoted
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile

FORMAT = 1


def to_record(match: Match) -> dict[str, Any]:
    """The match as data for `json.dump`. It shows the deck of an unfinished round too."""
    record = {
        "format": FORMAT,
        "rules": match.rules.to_dict(),
        "players": list(match.players),
        "rounds": [_write_round(game) for game in match.rounds],
    }
    return {**record, "ended_early": True} if match.ended_early else record


def from_record(record: object) -> Match:
    """Replay a record move by move. Anything wrong with it raises RecordError."""
    if not isinstance(record, dict):
        raise RecordError("a game record is a JSON object with format, rules, players and rounds")
    _check_format(record.get("format"))
    players = _list_in(record, "players")
    if not all(isinstance(name, str) for name in players):
        raise RecordError('"players" must be a list of names')
    ended_early = record.get("ended_early", False)
    if not isinstance(ended_early, bool):
        raise RecordError(f'"ended_early" must be true or false, not {quoted(ended_early)}')
    try:
        match = Match(Rules.from_dict(record.get("rules", {})), players)
    except MexicanTrainError as error:
        raise RecordError(f"the record's rules can't be played: {error}") from error
    for number, written in enumerate(_list_in(record, "rounds"), start=1):
        _replay_round(match, written, f"round {number}")
    if ended_early:
        match.end_early()
    return match


def parse_record(text: str, source: str) -> Match:
    """The match in a record file. Errors name the file as `source`."""
    if not text.strip():
        raise RecordError(f"{source} is empty")
    try:
        written = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"{source} is not valid JSON at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at').removesuffix(' starting')}"
        ) from error
    except RecursionError as error:
        raise RecordError(f"{source} is nested too deeply to be a game record") from error
    except ValueError as error:
        raise RecordError(f"{source} holds a number that is too long to read") from error
    try:
        return from_record(written)
    except RecordError as error:
        raise RecordError(f"{source}: {error}") from error


def _write_round(game: Round) -> dict[str, Any]:
    return {
        "engine": game.engine,
        "deck": [str(tile) for tile in game.deck],
        "moves": [str(action.move) for action in game.history],
        "scores": game.scores,
    }


def _check_format(written: object) -> None:
    if type(written) is not int or written < 1:
        found = "missing" if written is None else quoted(written)
        raise RecordError(
            f'this is not a game record: its "format" is {found}, and should be the number {FORMAT}'
        )
    if written > FORMAT:
        raise RecordError(
            f"this record has format {quoted(written)}, from a newer version: upgrade to read it"
        )


def _list_in(holder: dict[Any, Any], key: str) -> list[Any]:
    value = holder.get(key)
    if not isinstance(value, list):
        raise RecordError(f'"{key}" must be a list' if key in holder else f'"{key}" is missing')
    return value


def _replay_round(match: Match, written: object, where: str) -> None:
    try:
        game, moves, scores = _deal_written(match, written)
    except MexicanTrainError as error:
        raise RecordError(f"{where}: {error}") from error
    for number, text in enumerate(moves, start=1):
        mover = "" if game.turn is None else f" by {match.players[game.turn]}"
        try:
            game.play(Move.parse(text))
        except MexicanTrainError as error:
            raise RecordError(f"{where}, move {number} ({quoted(text)}{mover}): {error}") from error
    if scores is not None and scores != game.scores:
        found = f"its moves give {game.scores}" if game.is_over else "it is not finished"
        raise RecordError(f"{where}: its scores are written as {quoted(scores)}, but {found}")


def _deal_written(match: Match, written: object) -> tuple[Round, list[Any], object]:
    if not isinstance(written, dict):
        raise RecordError("a round is a JSON object with engine, deck and moves")
    if match.current:
        raise RecordError("the round before it is unfinished, and only the last may be")
    if match.is_over:
        raise RecordError(f"under these rules the match ends with round {len(match.rounds)}")
    game = match.deal(deck=[Tile.parse(text) for text in _list_in(written, "deck")])
    if "engine" not in written:
        raise RecordError('"engine" is missing')
    if written["engine"] != game.engine:
        raise RecordError(
            f"its engine is written as {quoted(written['engine'])}, "
            f"but under these rules it is {game.engine}"
        )
    return game, _list_in(written, "moves"), written.get("scores")
