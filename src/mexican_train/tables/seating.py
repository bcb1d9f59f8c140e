"""Setting a table up and sitting down. Each action returns the events to commit, or refuses."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from mexican_train import bots
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from mexican_train.shared.errors import NotNow
from mexican_train.shared.words import free_name, tidy_name
from mexican_train.store.events import Event
from mexican_train.tables import handover
from mexican_train.tables.room import Marker, Room, Seat
from mexican_train.tables.table import Table, room_event

BOT_NAMES = ("Piston", "Whistle", "Caboose", "Cinder", "Boxcar", "Signal", "Tender", "Diesel")
_FRESH_SEAT = {"is_open": False, "since_round": 0, "former": None, "link": None}

Barred = Mapping[str, str]  # the levels of bot that can't play here, and why


def empty_room(settings: dict[str, Any]) -> Room:
    """For a shared screen: the first to sit down becomes the host."""
    return _configured(Room(), {"rules": {}, **settings})


def new_room(
    device: str,
    player: dict[str, Any],
    levels: Sequence[str],
    settings: dict[str, Any],
    barred: Barred,
) -> Room:
    room = _seated(empty_room(settings), **player, devices=(device,))
    for level in levels:
        room = _with_bot(room, level, barred)
    room.parsed_rules().hand_size(max(MIN_PLAYERS, len(room.seats)))
    return room


def join(table: Table, device: str, player: dict[str, Any]) -> list[Event]:
    if seat_named(table.room, device, player["name"]) is not None:
        return []  # a double tap, or a retry after a lost answer
    if table.status != "lobby":
        return handover.seat_latecomer(table, device, player)
    return [room_event(_seated(table.room, **player, devices=(device,)))]


def seat_named(room: Room, device: str, name: str) -> int | None:
    """The seat that `device` holds under `name`."""
    wanted = tidy_name(name).casefold()
    return next((n for n in room.seats_of(device) if room.names[n].casefold() == wanted), None)


def change_seat(table: Table, device: str, number: int, changes: dict[str, Any]) -> list[Event]:
    """A player changes their own name, marker or automatic moves."""
    table.require_seat(device, number)
    if "name" in changes:
        changes = {**changes, "name": free_name(table.room.names, changes["name"], number)}
    return [room_event(table.room.with_seat(number, **changes))]


def add_bot(table: Table, device: str, level: str, barred: Barred) -> list[Event]:
    table.room.require_host(device, "add a bot")
    _require_lobby(table, "seats are fixed at the first deal")
    return [room_event(_with_bot(table.room, level, barred))]


def remove(table: Table, device: str, number: int) -> list[Event]:
    """The host removes someone, or a player leaves."""
    room = table.room
    if device not in room.seat(number).devices:
        room.require_host(device, "remove a player")
    if table.status != "lobby":
        return handover.vacate(table, device, number)
    return [
        room_event(room.but(seats=room.seats[:number] + room.seats[number + 1 :]).with_a_host())
    ]


def reorder(table: Table, device: str, number: int, to: int) -> list[Event]:
    table.room.require_host(device, "reorder the seats")
    _require_lobby(table, "the order of the seats is fixed at the first deal")
    table.room.seat(to)
    seats = [seat for n, seat in enumerate(table.room.seats) if n != number]
    seats.insert(to, table.room.seat(number))
    return [room_event(table.room.but(seats=tuple(seats)))]


def configure(table: Table, device: str, settings: dict[str, Any]) -> list[Event]:
    table.room.require_host(device, "change the table's settings")
    if "rules" in settings:
        _require_lobby(table, "the rules are fixed at the first deal")
    return [room_event(_configured(table.room, settings))]


def rematch_room(table: Table, device: str) -> Room:
    """The same people, bots and rules, for a new table."""
    table.require_seat(device)
    if table.status != "finished":
        raise NotNow("a rematch has to wait until this match is over")
    seats = tuple(
        seat.but(bot=None if seat.devices else seat.level, stands_in_for=None, **_FRESH_SEAT)
        for seat in table.room.seats
        if seat.devices or not seat.former  # whoever left for good is not dealt in again
    )
    # The first deal fixed the usual hand for that many players, and more may join a rematch.
    usual = replace(table.rules, hand=None)
    rules = usual if usual.for_players(len(table.room.seats)) == table.rules else table.rules
    room = table.room.but(seats=seats, rules=rules.to_dict())
    return room.but(rematch=None, ready=(), clock_paused=False)


def levels_on_offer(barred: Barred) -> list[str]:
    return [level for level in bots.NAMES if level not in barred]


def _configured(room: Room, settings: dict[str, Any]) -> Room:
    if "rules" in settings:
        # Written out in full, so that a later change to a preset can't alter this table.
        settings = {**settings, "rules": Rules.from_dict(settings["rules"]).to_dict()}
    if "clock" in settings:
        settings = {**settings, "clock_paused": False, "clock_reset_at": time.time()}
    return room.but(**settings)


def _with_bot(room: Room, level: str, barred: Barred) -> Room:
    if level in barred:
        raise MexicanTrainError(barred[level])
    if level not in (levels := levels_on_offer(barred)):
        raise MexicanTrainError(f"there is no bot {quoted(level)}: choose {', '.join(levels)}")
    taken = {name.casefold() for name in room.names}
    name = next((name for name in BOT_NAMES if name.casefold() not in taken), "Bot")
    return _seated(room, name, bot=level)


def _seated(room: Room, name: str, **details: Any) -> Room:
    if len(room.seats) == MAX_PLAYERS:
        raise NotNow(f"the table is full: it seats {MAX_PLAYERS}")
    markers = get_args(Marker)
    details.setdefault("marker", markers[len(room.seats) % len(markers)])
    seat = Seat(id=secrets.token_hex(4), name=free_name(room.names, name), **details)
    return room.but(seats=(*room.seats, seat)).with_a_host()


def _require_lobby(table: Table, reason: str) -> None:
    if table.status != "lobby":
        raise NotNow(reason)
