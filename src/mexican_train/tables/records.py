"""The game record of a table, derived from its whole log."""

from collections.abc import Iterable
from itertools import count, takewhile
from typing import Any

from mexican_train.game.match import Match
from mexican_train.game.record import to_record
from mexican_train.game.rules import MIN_PLAYERS
from mexican_train.shared.errors import NotNow
from mexican_train.store.damage import BadEvent, sound_steps
from mexican_train.store.events import Event
from mexican_train.tables.table import Table


def record_of(
    code: str, log: Iterable[tuple[int, Event]], faults: list[BadEvent]
) -> dict[str, Any]:
    """Finished rounds only: the deck of a round in play would show every hand.

    It stops before the first damaged round, and adds what can't be applied to `faults`.
    """
    table = Table(code)
    rules, room, finished = table.rules, table.room, {}
    for _ in sound_steps(table, log, faults):
        rules, room = table.rules, table.room
        if table.game is not None and table.game.is_over:
            finished[table.position] = table.game
    if len(room.seats) < MIN_PLAYERS:
        why = "no round of it is sound" if faults else "the match has not started"
        raise NotNow(f"there is no record{'' if faults else ' yet'}: {why}")
    match = Match(rules, room.names)
    match.rounds.extend(finished[n] for n in takewhile(finished.__contains__, count()))
    # With a round missing, the totals would crown the wrong player.
    match.ended_early = table.ended_early and not faults
    return to_record(match)
