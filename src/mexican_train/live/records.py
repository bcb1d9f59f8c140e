"""Game records and single rounds, from a table's log or from an upload."""

import json
from collections.abc import Iterable
from itertools import count, takewhile

from mexican_train.decoding import text_of
from mexican_train.game.errors import NotNow, RecordError
from mexican_train.game.match import Match, deal_round
from mexican_train.game.record import Excerpt, parse_round, to_record
from mexican_train.game.round import Round
from mexican_train.game.rules import MIN_PLAYERS
from mexican_train.live.logs import TABLES
from mexican_train.live.retries import decision_in
from mexican_train.store.damage import BadEvent
from mexican_train.store.events import StoredEvent
from mexican_train.store.extracts import Extract, stretch_of
from mexican_train.store.logs import Store
from mexican_train.table.model import Table
from mexican_train.table.replay import Steps, positions_in, steps_of
from mexican_train.wording.said import Said


def match_of(code: str, log: Iterable[tuple[int, StoredEvent]], faults: list[BadEvent]) -> Match:
    """Finished rounds only: the deck of a round in play would show every hand.

    It stops before the first damaged round, and adds what can't be applied to `faults`.
    """
    table, finished = Table(code), {}
    for table in TABLES.sound_states(code, log, faults):
        if table.game is not None and table.game.is_over:
            finished[table.position] = table.game
    if len(table.setup.seats) < MIN_PLAYERS:
        raise NotNow("no_sound_round") if faults else NotNow("no_record_yet")
    match = Match(table.rules, table.setup.names)
    match.rounds.extend(finished[n] for n in takewhile(finished.__contains__, count()))
    # With a round missing, the totals would crown the wrong player.
    match.ended_early = table.ended_early and not faults
    return match


def record_of(extract: Extract) -> tuple[bytes, str | None]:
    """A whole log's record as JSON, and the first thing that is wrong with the log."""
    log, faults = extract.decoded()
    record = to_record(match_of(extract.code, log, faults))
    return json.dumps(record, separators=(",", ":")).encode(), str(faults[0]) if faults else None


def extract_round(store: Store, code: str, number: int) -> Extract:
    """It blocks. Each deal has a checkpoint, so a round needs none of those before it."""
    return stretch_of(store, code, TABLES.name, "deal", number)


def logged_round(extract: Extract, number: int, seat: int) -> Round:
    """A finished round, counted from 1, under the names that its seats have now."""
    table, found = Table(extract.code), None
    for table in _states(extract):
        if table.game is not None and table.game.is_over and table.position == number - 1:
            found = table.game
    if len(table.setup.seats) < MIN_PLAYERS:
        raise NotNow("no_sound_round" if extract.decoded().faults else "no_record_yet")
    if found is None:
        if 1 <= number <= len(table.results):
            raise NotNow("round_damaged", round=number)
        if not table.results:
            raise RecordError("nothing_to_review")
        raise RecordError("record_lacks_round", last=len(table.results))
    game = deal_round(table.rules, table.setup.names, number - 1, found.deck)
    for action in found.history:
        game.play(action.move)
    return _with_seat(game, seat)


def logged_decision(extract: Extract, number: int, index: int) -> tuple[Table, Round]:
    return decision_in(_states(extract), number, index)


def uploaded_steps(record: bytes, number: int) -> Steps:
    return steps_of(_excerpt(record, number))


def uploaded_round(record: bytes, number: int, seat: int) -> Round:
    return _with_seat(_excerpt(record, number).game, seat)


def uploaded_decision(record: bytes, number: int, index: int) -> tuple[Table, Round]:
    try:
        excerpt = _excerpt(record, number)
    except RecordError as error:
        if error.code in ("nothing_to_review", "record_lacks_round"):
            raise NotNow("no_such_decision") from None
        raise
    return decision_in(positions_in(excerpt), number, index)


def _states(extract: Extract) -> Iterable[Table]:
    return TABLES.sound_states(extract.code, *extract.decoded())


def _excerpt(record: bytes, number: int) -> Excerpt:
    return parse_round(text_of(record, Said("that_record")), Said("that_record"), number)


def _with_seat(game: Round, seat: int) -> Round:
    if not 0 <= seat < len(game.names):
        raise RecordError("record_lacks_seat")
    return game
