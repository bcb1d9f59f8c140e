"""A lesser bot in the expert's seats, which only a player can ask for."""

from mexican_train.bots.loading import EXPERT, STAND_IN
from mexican_train.shared.errors import NotNow
from mexican_train.store.events import Event
from mexican_train.tables.table import Table, notice, room_event


def choose(table: Table, device: str, stand_in: bool) -> list[Event]:
    """Put a stand-in in every expert's seat, or bring the expert back to them."""
    name = table.room.names[table.require_seat(device)]
    if table.expert is None:
        raise NotNow("no expert is playing at this table")
    if not stand_in and table.expert.detail:
        raise NotNow(table.expert.detail)
    bot, stands_in_for = (STAND_IN, EXPERT) if stand_in else (EXPERT, None)
    seats = tuple(
        seat.but(bot=bot, stands_in_for=stands_in_for) if seat.level == EXPERT else seat
        for seat in table.room.seats
    )
    if seats == table.room.seats:
        return []
    did = "let the Strong bot stand in for the Expert" if stand_in else "brought the Expert back"
    return [room_event(table.room.but(seats=seats)), notice(f"{name} {did}.")]
