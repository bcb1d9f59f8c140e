"""Whom a change at a table calls back to it, and why."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from mexican_train.table.events import Event, Moved, Noticed, Reminded, TookBack
from mexican_train.table.model import Table
from mexican_train.table.schedule import called_for

Reason: TypeAlias = Literal["turn", "reminder", "nudge", "result"]

SECONDS_BETWEEN_CALLS = 3600  # by nudge, in one wait


def calls(before: Table, after: Table, events: Sequence[Event]) -> dict[str, Reason]:
    """By device. With nobody else at the table, only a limit that is running out calls anyone."""
    seats = after.setup.seats
    called: dict[int, Reason] = {}
    if len({seat.devices for seat in seats if seat.devices}) > 1:
        called = _news(before, after, events)
    for event in events:
        if isinstance(event, Reminded):
            called[event.seat] = "reminder"
        elif isinstance(event, Noticed):
            fresh = (seat for seat in event.nudged if not was_nudged(before, seat, event.at))
            called |= dict.fromkeys(fresh, "nudge")
    return {device: why for seat, why in called.items() for device in seats[seat].devices}


def awaited_seat(table: Table, device: str) -> int | None:
    """The device's seat that the table can't go on without."""
    held = table.setup.seats_of(device)
    return next((seat for seat in called_for(table) if seat in held), None)


def was_nudged(table: Table, seat: int, at: float) -> bool:
    since = max(at - SECONDS_BETWEEN_CALLS, table.changed_at)
    return any(seat in line.nudged and line.at > since for line in table.chat)


def _news(before: Table, after: Table, events: Sequence[Event]) -> dict[int, Reason]:
    if after.status == "finished":
        has_result = before.status != "finished" and bool(after.results)
        return dict.fromkeys(range(len(after.setup.seats)) if has_result else (), "result")
    if after.turn is None or after.version == before.version or not called_for(after):
        return {}
    has_just_moved = after.turn in called_for(before) and any(
        isinstance(event, Moved) and not event.automatic for event in events
    )
    return {} if has_just_moved or isinstance(events[-1], TookBack) else {after.turn: "turn"}
