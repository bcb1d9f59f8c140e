"""A table's whole log, rewritten because two people are one, or because one is to be forgotten.

Each function gives as many events as it got, and the setup that the table goes on with.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from mexican_train.bots.loading import STAND_IN
from mexican_train.identity.names import aliases
from mexican_train.table.commands.joining import succeeding
from mexican_train.table.events import Chatted, Dealt, Event, Facts, Line, Noticed, SetUp
from mexican_train.table.model import Table
from mexican_train.table.setup import Occupant, Seat, Setup

Sitter = TypeVar("Sitter", Seat, Occupant)

_REMOVED = "message_removed"


def merged(log: Sequence[Event], table: Table, former: str, heir: str) -> tuple[list[Event], Setup]:
    """Where both have a seat, the former's becomes a second player's on the heir's devices."""

    def change(setup: Setup) -> Setup:
        second = setup.own_seat(former) if setup.own_seat(heir) is not None else None
        is_on_a_list = any(
            it not in setup.dismissed and (setup.seats_of(it) or setup.lost_seat(it) is not None)
            for it in (former, heir)
        )
        if second is not None and second != setup.own_seat(heir):
            setup = setup.with_seat(second, replace(setup.seats[second], guest_on=former))
        setup = _with_id(setup, former, heir)
        if is_on_a_list:
            return replace(setup, dismissed=tuple(it for it in setup.dismissed if it != heir))
        return setup

    return [_with_setup(event, change) for event in log], change(table.setup)


def forgotten(log: Sequence[Event], table: Table, person: str) -> tuple[list[Event], Setup]:
    """Their moves and scores stay, under another name. What they said goes."""
    setups = [setup for event in log if (setup := _setup_in(event))]
    # A seat that another device holds now is that device's, name and all.
    passed_on = {it.id for it in _sitters(table.setup) if set(it.devices) - {person}}
    sitters = [it for setup in reversed(setups) for it in _sitters(setup)]
    theirs = {it.id for it in sitters if it.devices == (person,)} - passed_on
    names = [it.name for it in sitters if it.id in theirs]
    names += [it.name for setup in setups for it in setup.requests if it.device == person]
    alias = dict(zip(dict.fromkeys(names), aliases([it.name for it in sitters]), strict=False))

    def rename(it: Sitter) -> Sitter:
        is_anothers = it.devices and it.id not in theirs
        return it if is_anothers else replace(it, name=alias.get(it.name, it.name))

    def change(setup: Setup) -> Setup:
        return _with_id(_with_sitters(setup, rename), person, None)

    said = set(_said_by(log, theirs, names))
    events = [_hushed(_with_setup(event, change), said, alias) for event in log]
    return events, change(_vacated(table, person)).with_a_host(table.set_up_at)


def _vacated(table: Table, person: str) -> Setup:
    """As if they had left, except that nobody can have the seat back."""
    seats = []
    for seat in table.setup.seats:
        if seat.devices != (person,):
            seats.append(seat)
        elif table.status != "lobby":
            bot = seat.bot if table.status == "finished" else STAND_IN
            seats.append(succeeding(seat, replace(seat, devices=(), bot=bot), "gave_it_back"))
    return replace(table.setup, seats=tuple(seats))


def _said_by(
    log: Sequence[Event], seat_ids: set[str], names: Sequence[str]
) -> Iterator[tuple[float, str]]:
    """The time and text of their chat, and of any old notice whose sentence names them."""
    setup = Setup()
    for event in log:
        setup = _setup_in(event) or setup
        if not isinstance(event, Chatted):
            continue
        if event.name is None:
            is_theirs = any(name in event.text for name in names)
        elif event.seat is None:
            is_theirs = event.name in names
        else:
            is_theirs = setup.seats[event.seat].id in seat_ids
        if is_theirs:
            yield event.at, event.text


def _hushed(event: Event, said: set[tuple[float, str]], alias: dict[str, str]) -> Event:
    def renamed(facts: Facts) -> Facts:
        return {
            key: alias.get(it, it) if isinstance(it, str) else [alias.get(x, x) for x in it]
            for key, it in facts.items()
        }

    def hush(line: Line) -> Line:
        if (line.at, line.text) in said:
            return Line(line.id, line.at, code=_REMOVED)
        return replace(line, facts=renamed(line.facts))

    match event:
        case Chatted() if (event.at, event.text) in said:
            return Noticed(_REMOVED, {}, at=event.at)
        case Noticed():
            return replace(event, facts=renamed(event.facts))
        case Dealt(checkpoint=kept):
            return replace(event, checkpoint=replace(kept, chat=tuple(map(hush, kept.chat))))
    return event


def _setup_in(event: Event) -> Setup | None:
    if isinstance(event, Dealt):
        return event.checkpoint.room
    return event.setup if isinstance(event, SetUp) else None


def _with_setup(event: Event, change: Callable[[Setup], Setup]) -> Event:
    if isinstance(event, Dealt):
        room = change(event.checkpoint.room)
        return replace(event, checkpoint=replace(event.checkpoint, room=room))
    return replace(event, setup=change(event.setup)) if isinstance(event, SetUp) else event


def _sitters(setup: Setup) -> list[Seat | Occupant]:
    return [*setup.seats, *(it for seat in setup.seats for it in seat.past)]


def _with_sitters(setup: Setup, change: Callable[[Any], Any]) -> Setup:
    seats = (
        replace(
            change(seat),
            former=seat.former and change(seat.former),
            earlier=tuple(map(change, seat.earlier)),
        )
        for seat in setup.seats
    )
    return replace(setup, seats=tuple(seats))


def _with_id(setup: Setup, former: str, heir: str | None) -> Setup:
    """`heir` wherever `former` stands; or with None, nobody."""

    def swapped(ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (heir if it == former else it for it in ids))))

    def swap(it: Sitter) -> Sitter:
        owners = set(it.devices) - {it.guest_on}
        guest_on = heir if it.guest_on == former else it.guest_on
        is_owner = guest_on in swapped(list(owners))  # of a seat that they also had as a guest
        return replace(it, devices=swapped(it.devices), guest_on=None if is_owner else guest_on)

    def unlinked(seat: Seat) -> Seat:
        is_ended = seat.link and (seat.link.claimed_by == former or not seat.devices)
        return replace(seat, link=None) if is_ended else seat

    setup = _with_sitters(setup, swap)
    requests = (
        replace(it, device=heir or "") if it.device == former else it for it in setup.requests
    )
    return replace(
        setup,
        seats=tuple(map(unlinked, setup.seats)),
        requests=tuple(it for it in requests if it.device),
        dismissed=swapped(setup.dismissed),
    )
