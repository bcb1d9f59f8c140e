"""Setting a table up and sitting down. Each action returns the events to commit, or refuses."""

import secrets
from collections.abc import Sequence
from typing import Any, get_args

from mexican_train import bots
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.rules import MAX_PLAYERS, Rules
from mexican_train.store.logs import Event
from mexican_train.tables.errors import NotNow
from mexican_train.tables.room import Marker, Room, Seat
from mexican_train.tables.table import Table, room_event
from mexican_train.tables.words import MAX_NAME, tidy

_BOT_NAMES = ("Piston", "Whistle", "Caboose", "Cinder", "Boxcar", "Signal", "Tender", "Diesel")


def new_room(
    device: str, player: dict[str, Any], levels: Sequence[str], settings: dict[str, Any]
) -> Room:
    room = _seated(Room(), **player, devices=(device,))
    room = room.but(host=room.seats[0].id)
    for level in levels:
        room = _with_bot(room, level)
    room = _configured(room, {"rules": {}, **settings})
    room.parsed_rules().hand_size(max(2, len(room.seats)))
    return room


def join(table: Table, device: str, player: dict[str, Any]) -> list[Event]:
    if seat_named(table.room, device, player["name"]) is not None:
        return []  # a double tap, or a retry after a lost answer
    _require_lobby(table, "this match has started, so there are no new seats")
    return [room_event(_seated(table.room, **player, devices=(device,)))]


def seat_named(room: Room, device: str, name: str) -> int | None:
    """The seat that `device` holds under `name`."""
    wanted = tidy(name, "a name", MAX_NAME).casefold()
    return next((n for n in room.seats_of(device) if room.names[n].casefold() == wanted), None)


def change_seat(table: Table, device: str, number: int, changes: dict[str, Any]) -> list[Event]:
    """A player changes their own name, marker or automatic moves."""
    table.require_seat(device, number)
    if "name" in changes:
        others = [name for seat, name in enumerate(table.room.names) if seat != number]
        changes = {**changes, "name": _free_name(others, changes["name"])}
    return [room_event(table.room.with_seat(number, **changes))]


def add_bot(table: Table, device: str, level: str) -> list[Event]:
    table.room.require_host(device, "add a bot")
    _require_lobby(table, "seats are fixed at the first deal")
    return [room_event(_with_bot(table.room, level))]


def remove(table: Table, device: str, number: int) -> list[Event]:
    room = table.room
    room.require_host(device, "remove a player")
    _require_lobby(table, "seats are fixed at the first deal")
    if room.seat(number).id == room.host:
        raise NotNow("the host can't be removed")
    return [room_event(room.but(seats=room.seats[:number] + room.seats[number + 1 :]))]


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
    return table.room.but(rematch=None)


def _configured(room: Room, settings: dict[str, Any]) -> Room:
    if "rules" in settings:
        # Written out in full, so that a later change to a preset can't alter this table.
        settings = {**settings, "rules": Rules.from_dict(settings["rules"]).to_dict()}
    return room.but(**settings)


def _with_bot(room: Room, level: str) -> Room:
    if level not in bots.NAMES:
        raise MexicanTrainError(f"there is no bot {quoted(level)}: choose {', '.join(bots.NAMES)}")
    taken = {name.casefold() for name in room.names}
    name = next((name for name in _BOT_NAMES if name.casefold() not in taken), "Bot")
    return _seated(room, name, bot=level)


def _seated(room: Room, name: str, **details: Any) -> Room:
    if len(room.seats) == MAX_PLAYERS:
        raise NotNow(f"the table is full: it seats {MAX_PLAYERS}")
    markers = get_args(Marker)
    details.setdefault("marker", markers[len(room.seats) % len(markers)])
    seat = Seat(id=secrets.token_hex(4), name=_free_name(room.names, name), **details)
    return room.but(seats=(*room.seats, seat))


def _free_name(taken: Sequence[str], typed: str) -> str:
    name = tidy(typed, "a name", MAX_NAME)
    if name.casefold() in (other.casefold() for other in taken):
        raise NotNow(f"someone at this table is already called {name}: choose another name")
    return name


def _require_lobby(table: Table, reason: str) -> None:
    if table.status != "lobby":
        raise NotNow(reason)
