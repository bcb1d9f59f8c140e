"""The game record of a table, derived from its whole log."""

from collections.abc import Iterable
from itertools import count, takewhile

from mexican_train.game.errors import NotNow
from mexican_train.game.match import Match
from mexican_train.game.rules import MIN_PLAYERS
from mexican_train.live.logs import TABLES
from mexican_train.store.damage import BadEvent
from mexican_train.store.events import StoredEvent
from mexican_train.table.model import Table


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
