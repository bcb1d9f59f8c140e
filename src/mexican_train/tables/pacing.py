"""When the server next moves by itself: for a bot, or a forced move for a person who asked."""

from itertools import takewhile

from mexican_train.tables.table import Table

_BOT_SECONDS = {"relaxed": 1.3, "brisk": 0.55, "instant": 0.0}
_TAKE_BACK_SECONDS = {"relaxed": 2.5, "brisk": 1.5, "instant": 0.0}
_HUNT_SECONDS = 3.5  # as long as a page takes to show the hunt
_SPEED_UP = 0.7  # for each draw or pass in a row


def due_at(table: Table) -> float | None:
    """None while the table waits for a person."""
    if table.game is None or table.turn is None:
        return None
    seat = table.room.seats[table.turn]
    is_forced = table.game.legal_moves[0].kind != "play"
    if seat.bot or (seat.auto_forced and is_forced):
        return table.changed_at + _wait(table, is_forced)
    return None


def _wait(table: Table, is_forced: bool) -> float:
    wait = _BOT_SECONDS[table.room.pace]
    if table.undo_point is not None:
        return _TAKE_BACK_SECONDS[table.room.pace]
    if wait and not table.played and table.rules.start == "hunt":
        return wait + _HUNT_SECONDS
    if is_forced:
        run = takewhile(lambda played: "@" not in played["move"], reversed(table.played))
        return wait * max(0.06, _SPEED_UP ** (1 + len(list(run))))
    return wait
