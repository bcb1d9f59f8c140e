"""When the server next moves by itself: for a bot, a forced move, or a clock that runs out."""

from itertools import takewhile

from mexican_train.tables.clock import deadline
from mexican_train.tables.table import Table

_BOT_SECONDS = {"relaxed": 1.3, "brisk": 0.55, "instant": 0.0}
_TAKE_BACK_SECONDS = {"relaxed": 2.5, "brisk": 1.5, "instant": 0.0}
_HUNT_SECONDS = 3.5  # as long as a page takes to show the hunt
_SPEED_UP = 0.7  # for each draw or pass in a row


def due_at(table: Table) -> float | None:
    """None while the table waits for a person."""
    return table.changed_at + _wait(table) if is_automatic(table) else deadline(table)


def is_automatic(table: Table) -> bool:
    """Whether the next move is the server's to make, without any clock running out."""
    if table.turn is None:
        return False
    seat = table.room.seats[table.turn]
    # Someone who ran out of time on a draw doesn't get the whole clock again for the pass.
    last = table.played[-1] if table.played else None
    is_mid_turn = last is not None and last["automatic"] and last["seat"] == table.turn
    return bool(seat.bot) or ((seat.auto_forced or is_mid_turn) and _is_forced(table))


def _is_forced(table: Table) -> bool:
    return table.game is not None and table.game.legal_moves[0].kind != "play"


def _wait(table: Table) -> float:
    wait = _BOT_SECONDS[table.room.pace]
    if table.undo_point is not None:
        return _TAKE_BACK_SECONDS[table.room.pace]
    if wait and not table.played and table.rules.start == "hunt":
        return wait + _HUNT_SECONDS
    if _is_forced(table):
        run = takewhile(lambda played: "@" not in played["move"], reversed(table.played))
        return wait * max(0.06, _SPEED_UP ** (1 + len(list(run))))
    return wait
