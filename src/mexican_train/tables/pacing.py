"""When the server next moves by itself."""

from mexican_train.tables.table import Table

_BOT_SECONDS = {"relaxed": 1.3, "brisk": 0.55, "instant": 0.0}
_HUNT_SECONDS = 3.5  # as long as a page takes to show the hunt


def due_at(table: Table) -> float | None:
    """None while the table waits for a person."""
    if table.turn is None or table.room.seats[table.turn].bot is None:
        return None
    wait = _BOT_SECONDS[table.room.pace]
    if wait and not table.played and table.rules.start == "hunt":
        wait += _HUNT_SECONDS
    return table.changed_at + wait
