"""`due`: when a table next moves by itself, for a bot, a forced move, or a clock that runs out."""

from itertools import takewhile
from typing import NamedTuple

from mexican_train.bots.loading import STAND_IN
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment

BOT_SECONDS = {"relaxed": 1.3, "brisk": 0.55, "instant": 0.0}
_TAKE_BACK_SECONDS = {"relaxed": 2.5, "brisk": 1.5, "instant": 0.0}
_DEAL_SECONDS = 2.5  # as long as a page takes to show the deal, and who has the engine
_HUNT_SECONDS = 3.0  # and how much longer, if everyone has to draw for it
_SPEED_UP = 0.7  # for each draw or pass in a row


class Task(NamedTuple):
    """At that time, a bot of that level is to choose the seat's move."""

    at: float
    version: int
    seat: int
    level: str
    is_timeout: bool


def due(table: Table, now: Moment) -> Task | None:
    """None while the table waits for a person."""
    if table.turn is None or table.setup.is_deserted:
        return None
    is_automatic = _is_automatic(table, table.turn)
    at = table.changed_at + _wait(table) if is_automatic else deadline(table, now)
    level = table.setup.seats[table.turn].bot or STAND_IN
    return None if at is None else Task(at, table.version, table.turn, level, not is_automatic)


def deadline(table: Table, now: Moment) -> float | None:
    """When the person to move runs out of time. Each move, and each waking, has a whole clock."""
    setup = table.setup
    if not setup.clock or setup.clock_paused or table.turn is None or setup.seats[table.turn].bot:
        return None
    reset_at = min(setup.clock_reset_at, table.set_up_at)
    return max(table.changed_at, reset_at, now.presence.woke_at) + setup.clock


def _is_automatic(table: Table, turn: int) -> bool:
    seat = table.setup.seats[turn]
    # Someone who ran out of time on a draw doesn't get the whole clock again for the pass.
    last = table.played[-1] if table.played else None
    is_mid_turn = last is not None and last["automatic"] and last["seat"] == turn
    return bool(seat.bot) or ((seat.auto_forced or is_mid_turn) and _is_forced(table))


def _is_forced(table: Table) -> bool:
    return table.game is not None and table.game.legal_moves[0].kind != "play"


def _wait(table: Table) -> float:
    wait = BOT_SECONDS[table.setup.pace]
    if table.undo is not None:
        return _TAKE_BACK_SECONDS[table.setup.pace]
    if wait and table.game and not table.played and table.rules.start != "set_aside":
        return wait + _DEAL_SECONDS + _HUNT_SECONDS * any(table.game.view(None).hunt_draws)
    if _is_forced(table):
        run = takewhile(lambda played: "@" not in played["move"], reversed(table.played))
        return wait * max(0.06, _SPEED_UP ** (1 + len(list(run))))
    return wait
