"""Game records: a match as plain data that replays to the same match."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar

from mexican_train.game.errors import MexicanTrainError, RecordError, cause, quoted
from mexican_train.game.match import Match, deal_round
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules, WrittenRules
from mexican_train.game.tiles import Tile
from mexican_train.wording.said import Said

T = TypeVar("T")

FORMAT = 1


class WrittenRound(TypedDict):
    engine: int
    deck: list[str]
    moves: list[str]
    scores: list[int] | None


class Record(TypedDict):
    format: int
    rules: WrittenRules
    players: list[str]
    rounds: list[WrittenRound]
    ended_early: NotRequired[bool]


class Excerpt(NamedTuple):
    """One round of a record, with the engines of all and the scores of those before it."""

    rules: Rules
    game: Round
    engines: list[int]
    earlier: list[list[int]]


def to_record(match: Match) -> Record:
    """The match as data for `json.dump`. It shows the deck of an unfinished round too."""
    record: Record = {
        "format": FORMAT,
        "rules": match.rules.to_dict(),
        "players": list(match.players),
        "rounds": [_write_round(game) for game in match.rounds],
    }
    return {**record, "ended_early": True} if match.ended_early else record


def from_record(record: object) -> Match:
    """Replay a record move by move. Anything wrong with it raises RecordError."""
    match, rounds, ended_early = _heading(record)
    for number, written in enumerate(rounds, start=1):
        match.rounds.append(_replay_round(match, written, number, match.current is not None))
    if ended_early:
        match.end_early()
    return match


def parse_record(text: str, source: str | Said) -> Match:
    """The match in a record file. Errors name the file as `source`."""
    return _parse(text, source, from_record)


def parse_round(text: str, source: str | Said, number: int) -> Excerpt:
    """Round `number`, counted from 1. Other rounds that have scores are taken at their word."""
    rules, games, results = _parse(text, source, lambda record: _skim(record, number))
    if not results:
        raise RecordError("nothing_to_review")
    if not 1 <= number <= len(results):
        raise RecordError("record_lacks_round", last=len(results))
    earlier = [scores or [] for _, scores in results[: number - 1]]
    return Excerpt(rules, games[number], [engine for engine, _ in results], earlier)


_Result = tuple[int, list[int] | None]  # a round's engine and scores


def _skim(record: object, wanted: int) -> tuple[Rules, dict[int, Round], list[_Result]]:
    match, rounds, ended_early = _heading(record)
    games, is_open = {}, False
    results: list[_Result] = []
    for number, written in enumerate(rounds, start=1):
        is_in_doubt = is_open or number == wanted or number > len(match.rules.engines)
        if is_in_doubt or not (result := _stated_result(written, len(match.players))):
            game = _replay_round(match, written, number, is_open)
            result, is_open = (game.engine, game.scores), not game.is_over
            if number == wanted:
                games[number] = game
        results.append(result)
    return match.rules, games, results[:-1] if is_open and ended_early else results


def _stated_result(written: object, players: int) -> _Result | None:
    match written:
        case {"engine": engine, "scores": list(scores), "deck": list(), "moves": list()}:
            if len(scores) == players and all(type(it) is int for it in (engine, *scores)):
                return engine, scores
    return None


def _heading(record: object) -> tuple[Match, list[Any], bool]:
    """The match with nothing dealt, its rounds as written, and whether it ended early."""
    if not isinstance(record, dict):
        raise RecordError("record_not_an_object")
    _check_format(record.get("format"))
    players = _list_in(record, "players")
    if not all(isinstance(name, str) for name in players):
        raise RecordError("record_bad_players")
    ended_early = record.get("ended_early", False)
    if not isinstance(ended_early, bool):
        raise RecordError("record_bad_ended_early", value=quoted(ended_early))
    try:
        match = Match(Rules.from_dict(record.get("rules", {})), players)
    except MexicanTrainError as error:
        raise RecordError("record_bad_rules", problem=cause(error)) from error
    return match, _list_in(record, "rounds"), ended_early


def _parse(text: str, source: str | Said, read: Callable[[object], T]) -> T:
    if not text.strip():
        raise RecordError("file_is_empty", source=source)
    try:
        written = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(
            "record_not_json",
            source=source,
            line=error.lineno,
            column=error.colno,
            problem=error.msg.removesuffix(" at").removesuffix(" starting"),
        ) from error
    except RecursionError as error:
        raise RecordError("record_too_deep", source=source) from error
    except ValueError as error:
        raise RecordError("file_has_long_number", source=source) from error
    try:
        return read(written)
    except RecordError as error:
        raise RecordError("problem_in_file", source=source, problem=cause(error)) from error


def _write_round(game: Round) -> WrittenRound:
    return {
        "engine": game.engine,
        "deck": [str(tile) for tile in game.deck],
        "moves": [str(action.move) for action in game.history],
        "scores": game.scores,
    }


def _check_format(written: object) -> None:
    if type(written) is not int or written < 1:
        if written is None:
            raise RecordError("record_lacks_format", format=FORMAT)
        raise RecordError("record_bad_format", value=quoted(written), format=FORMAT)
    if written > FORMAT:
        raise RecordError("record_too_new", value=quoted(written))


def _list_in(holder: dict[Any, Any], key: str) -> list[Any]:
    if key not in holder:
        raise RecordError("record_lacks_key", key=key)
    if not isinstance(value := holder[key], list):
        raise RecordError("record_not_a_list", key=key)
    return value


def _replay_round(match: Match, written: object, number: int, is_last_open: bool) -> Round:
    try:
        game, moves, scores = _deal_written(match, written, number - 1, is_last_open)
    except MexicanTrainError as error:
        raise RecordError("problem_in_round", round=number, problem=cause(error)) from error
    for move, text in enumerate(moves, start=1):
        try:
            game.play(Move.parse(text))
        except MexicanTrainError as error:
            if game.turn is None:
                raise RecordError(
                    "problem_in_late_move",
                    round=number,
                    move=move,
                    text=quoted(text),
                    problem=cause(error),
                ) from error
            raise RecordError(
                "problem_in_move",
                round=number,
                move=move,
                text=quoted(text),
                name=match.players[game.turn],
                problem=cause(error),
            ) from error
    if scores is not None and scores != game.scores:
        if not game.is_over:
            raise RecordError("record_scores_too_soon", round=number, value=quoted(scores))
        raise RecordError(
            "record_wrong_scores", round=number, value=quoted(scores), scores=str(game.scores)
        )
    return game


def _deal_written(
    match: Match, written: object, position: int, is_last_open: bool
) -> tuple[Round, list[Any], object]:
    if not isinstance(written, dict):
        raise RecordError("round_not_an_object")
    if is_last_open:
        raise RecordError("record_round_unfinished")
    if position >= len(match.rules.engines):
        raise RecordError("record_too_many_rounds", round=position)
    deck = [Tile.parse(text) for text in _list_in(written, "deck")]
    game = deal_round(match.rules, match.players, position, deck)
    if "engine" not in written:
        raise RecordError("record_lacks_key", key="engine")
    if written["engine"] != game.engine:
        raise RecordError(
            "record_wrong_engine", value=quoted(written["engine"]), engine=game.engine
        )
    return game, _list_in(written, "moves"), written.get("scores")
