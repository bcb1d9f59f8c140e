"""The optional turn clock. When it runs out, a bot makes that person's move."""

import time

from mexican_train.shared.errors import NotNow
from mexican_train.store.events import Event
from mexican_train.tables.table import Table, notice, room_event


def deadline(table: Table) -> float | None:
    """When the person to move runs out of time. Each move, and each waking, has a whole clock."""
    room = table.room
    if not room.clock or room.clock_paused or table.turn is None or room.seats[table.turn].bot:
        return None
    return max(table.changed_at, table.clock_reset_at, table.attendance.woke_at()) + room.clock


def set_paused(table: Table, device: str, paused: bool) -> list[Event]:
    name = table.room.names[table.require_seat(device)]
    if not table.room.clock:
        raise NotNow("this table has no turn clock")
    if paused == table.room.clock_paused:
        return []
    return _switched(table, paused, f"{name} {'paused' if paused else 'restarted'} the clock.")


def run_out(table: Table, move: list[Event]) -> list[Event]:
    """What happens at the deadline, given the move that a bot would make."""
    seats = range(len(table.room.seats))
    if all(table.whereabouts(seat) != "here" for seat in seats):
        return _switched(table, True, "Nobody is here, so the clock is paused.")
    assert table.turn is not None
    return [*move, notice(f"{table.room.names[table.turn]} ran out of time, so a bot moved.")]


def _switched(table: Table, paused: bool, news: str) -> list[Event]:
    room = table.room.but(clock_paused=paused, clock_reset_at=time.time())
    return [room_event(room), notice(news)]
