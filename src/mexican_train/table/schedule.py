"""`due`: what a table next does by itself, such as a bot's move, a forced one, or a deal."""

from itertools import takewhile
from typing import Literal, NamedTuple

from mexican_train.bots.loading import STAND_IN
from mexican_train.game.errors import RulesError
from mexican_train.game.moves import Move
from mexican_train.table.limits import limit_at, reminder_at
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment

BOT_SECONDS = {"relaxed": 1.3, "brisk": 0.55, "instant": 0.0}
_TAKE_BACK_SECONDS = {"relaxed": 2.5, "brisk": 1.5, "instant": 0.0}
_DEAL_SECONDS = 2.5  # as long as a page takes to show the deal, and who has the engine
_HUNT_SECONDS = 3.0  # and how much longer, if everyone has to draw for it
_START_SECONDS = {"relaxed": 5.0, "brisk": 3.0, "instant": 0.0}  # for the last to see who plays
_SUMMARY_SECONDS = {"relaxed": 45.0, "brisk": 20.0, "instant": 0.0}
_SPEED_UP = 0.7  # for each draw or pass in a row


class Task(NamedTuple):
    """At that time, a bot of that level is to choose the seat's move, if that is what it `does`."""

    at: float
    version: int
    seat: int
    level: str
    is_timeout: bool
    does: Literal["move", "order", "remind", "deal"] = "move"


def due(table: Table, now: Moment) -> Task | None:
    """None while the table waits for a person."""
    if table.setup.own_time and not table.setup.is_deserted:
        return _due_over_days(table)
    if table.turn is None or table.setup.is_deserted:
        return None
    is_automatic = _is_automatic(table, table.turn)
    at = table.changed_at + _wait(table) if is_automatic else deadline(table, now)
    level = table.setup.seats[table.turn].bot or STAND_IN
    return None if at is None else Task(at, table.version, table.turn, level, not is_automatic)


def called_for(table: Table) -> list[int]:
    """The awaited people who have to come, since no forced move or order is about to be made."""
    turn = table.turn
    if turn is not None and (_is_automatic(table, turn) or ordered_move(table)):
        return []
    return table.awaited


def ordered_move(table: Table) -> Move | None:
    order = None if table.turn is None else table.orders.get(table.turn)
    return order.move(table.view(table.turn)) if order else None


def _due_over_days(table: Table) -> Task | None:
    version, turn = table.version, table.turn
    if turn is None:
        at = _deal_at(table)
        return None if at is None else Task(at, version, 0, STAND_IN, False, "deal")
    level, soon = table.setup.seats[turn].bot or STAND_IN, table.changed_at + _wait(table)
    if _is_automatic(table, turn):
        return Task(soon, version, turn, level, table.is_turn_forfeit)
    if ordered_move(table):
        return Task(soon, version, turn, level, False, "order")
    if (at := reminder_at(table)) is not None:
        return Task(at, version, turn, level, False, "remind")
    return None if (at := limit_at(table)) is None else Task(at, version, turn, level, True)


def _deal_at(table: Table) -> float | None:
    setup = table.setup
    if table.status == "round_over":
        return table.changed_at + _SUMMARY_SECONDS[setup.pace]
    if table.status != "lobby" or not setup.starts_with or len(setup.seats) < setup.starts_with:
        return None
    try:
        setup.rules.for_players(len(setup.seats))
    except RulesError:  # more came than the rules can deal to, and the lobby says so
        return None
    return table.set_up_at + _START_SECONDS[setup.pace] if setup.host_seat is not None else None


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
    is_spared = seat.auto_forced or is_mid_turn or table.setup.own_time
    return bool(seat.bot) or table.is_turn_forfeit or (is_spared and _is_forced(table))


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
