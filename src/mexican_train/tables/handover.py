"""Seats and the host's role changing hands. Each action returns events, or refuses."""

from typing import Any

from mexican_train.bots.loading import STAND_IN
from mexican_train.shared.errors import NotNow
from mexican_train.shared.words import free_name, unused_name
from mexican_train.store.events import Event
from mexican_train.tables.room import Occupant, Room, Seat
from mexican_train.tables.table import Table, notice, room_event


def to_bot(table: Table, device: str, number: int) -> list[Event]:
    """The person keeps the seat, and can take over again at any time."""
    seat = _spare_seat(table, device, number)
    if seat.bot:
        raise NotNow(f"a bot is already playing for {seat.name}")
    room = table.room.with_seat(number, bot=STAND_IN)
    return [room_event(room), notice(f"A bot is playing for {seat.name}.")]


def to_latecomer(table: Table, device: str, number: int) -> list[Event]:
    seat = _spare_seat(table, device, number)
    room = table.room.with_seat(number, is_open=True)
    return [room_event(room), notice(f"{seat.name}'s seat is open to a latecomer.")]


def seat_latecomer(table: Table, device: str, player: dict[str, Any]) -> list[Event]:
    _require_match(table)
    room = table.room
    number = next((n for n, seat in enumerate(room.seats) if seat.is_open), None)
    if number is None:
        raise NotNow("this match has started: ask the host to open a seat for you")
    before, name = room.seats[number], free_name(room.names, player["name"], number)
    taken = Seat(
        **{**player, "name": name},
        id=before.id,
        devices=(device,),
        since_round=len(table.results),
        former=_occupant(before),
    )
    room = _without_host_role(room, number).with_seat(number, **dict(taken)).with_a_host()
    return [room_event(room), notice(f"{name} took over {before.name}'s seat.")]


def vacate(table: Table, device: str, number: int) -> list[Event]:
    """Seats are fixed once dealt, so a bot plays on for someone who leaves or is removed."""
    _require_match(table)
    seat = table.room.seat(number)
    if not seat.devices:
        raise NotNow("a bot's seat can't be removed during a match: offer it to a latecomer")
    room = table.room.with_seat(number, devices=(), bot=STAND_IN, link=None, former=_occupant(seat))
    how = "left" if device in seat.devices else "was removed by the host"
    return [room_event(room.with_a_host()), notice(f"{seat.name} {how}. A bot plays the seat.")]


def give_back(table: Table, device: str, number: int) -> list[Event]:
    """Undo the last hand-over: a stand-in or an offer first, then a change of occupant."""
    _require_match(table)
    room, seat = table.room, table.room.seat(number)
    is_lent = bool(seat.devices) and (seat.bot is not None or seat.is_open)
    if not (is_lent and device in seat.devices):
        room.require_host(device, "give a seat back")
    if is_lent:
        room = room.with_seat(number, bot=None, is_open=False)
    elif seat.former:
        unused_name(room.names, seat.former.name, number)
        back = Seat(**dict(seat.former), id=seat.id)
        room = _without_host_role(room, number).with_seat(number, **dict(back)).with_a_host()
    elif seat.is_open:
        room = room.with_seat(number, is_open=False)
    else:
        raise NotNow(f"{seat.name}'s seat has not been handed over")
    return [room_event(room), notice(f"{room.names[number]} has their seat back.")]


def make_host(table: Table, device: str, number: int) -> list[Event]:
    """The host passes the role on; or, with the host absent, a player takes it."""
    room, seat = table.room, table.room.seat(number)
    if not room.is_host(device):
        table.require_seat(device)
        if device not in seat.devices or not host_is_absent(table):
            room.require_host(device, "pass the role on, unless they have been gone for a while")
    if not seat.devices:
        raise NotNow("a bot can't be the host")
    return [room_event(room.hosted_by(seat.id)), notice(f"{seat.name} is now the host.")]


def host_is_absent(table: Table) -> bool:
    return table.room.host_seat is None or table.is_absent(table.room.host_seat)


def _spare_seat(table: Table, device: str, number: int) -> Seat:
    """A seat that the caller may hand over: their own, or as host a bot's or an absentee's."""
    seat = table.room.seat(number)
    is_own = device in seat.devices
    if not is_own:
        table.room.require_host(device, "hand over someone else's seat")
    _require_match(table)
    if not (is_own or seat.bot or table.is_absent(number)):
        raise NotNow(
            f"{seat.name} is at the table, or has only just dropped out: give them a minute"
        )
    return seat


def _occupant(seat: Seat) -> Occupant | None:
    return Occupant.model_validate(dict(seat)) if seat.devices else seat.former


def _without_host_role(room: Room, number: int) -> Room:
    """The role belongs to a person, so it doesn't go with their seat."""
    return room.with_seat(number, devices=()).with_a_host()


def _require_match(table: Table) -> None:
    if table.status == "lobby":
        raise NotNow("the match has not started")
    if table.status == "finished":
        raise NotNow("the match is over")
