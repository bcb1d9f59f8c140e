"""Getting a seat: in the lobby, as a latecomer, or back again."""

from dataclasses import dataclass, replace

from mexican_train.game.errors import NotNow
from mexican_train.identity.names import is_same_name, tidy_name, unused_name
from mexican_train.table.commands import Command, SeatCommand, new_id, require_match
from mexican_train.table.commands.lobby import Choices, bot_name, seat_for_person, with_person
from mexican_train.table.events import Event, SetUp, notice
from mexican_train.table.model import Table
from mexican_train.table.presence import (
    Moment,
    is_absent,
    is_stalled,
    waiting_requests,
    whereabouts,
)
from mexican_train.table.setup import MOST_EARLIER, Exit, Occupant, Seat, SeatRequest, Setup

_MOST_REQUESTS = 8


@dataclass(frozen=True)
class Join(Command):
    device: str
    player: Choices

    def events(self, table: Table, now: Moment) -> list[Event]:
        setup, name = table.setup, tidy_name(self.player.name or "")
        if seat_named(setup, self.device, name) is not None:
            return []  # a double tap, or a retry after a lost answer
        if table.status == "lobby":
            return [SetUp(with_person(setup, self.device, self.player, now))]
        require_match(table)
        theirs = [n for n, seat in enumerate(setup.seats) if is_same_name(seat.name, name)]
        if theirs and setup.may_return(self.device, theirs[0]):
            return restore(table, theirs[0], now)
        number = next(
            (n for n in (*theirs, *range(len(setup.seats))) if setup.seats[n].is_open), -1
        )
        if number < 0:
            raise NotNow("no_open_seat")
        return _take_over(table, number, self.device, self.player, now)


@dataclass(frozen=True)
class AskForSeat(Command):
    """The name may be a player's: it can be that player, on another device."""

    device: str
    name: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        require_match(table)
        asked = SeatRequest(new_id(now), tidy_name(self.name), self.device, now.at)
        waiting = waiting_requests(table, now)
        is_repeat = any((it.device, it.name) == (asked.device, asked.name) for it in waiting)
        if is_repeat or table.setup.own_seat(self.device) is not None:
            return []
        requests = (*(it for it in waiting if it.device != self.device), asked)[-_MOST_REQUESTS:]
        told = notice("seat_asked_for", name=asked.name)
        return [SetUp(replace(table.setup, requests=requests)), told]


@dataclass(frozen=True)
class Admit(SeatCommand):
    """The host gives a seat to the person who made a request."""

    request: str

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        table.setup.require_host(self.device, "only_host_may_hand_over")
        asked = next((it for it in waiting_requests(table, now) if it.id == self.request), None)
        if asked is None:
            raise NotNow("request_lapsed")
        seat = table.setup.seat(number)
        if seat.former_id and seat.past_of(asked.device) is seat.former:
            return restore(table, number, now)
        # Over days nobody is absent, and yet someone may have lost their device.
        if not table.setup.own_time or whereabouts(table, number, now) == "here":
            require_spare(table, self.device, number, now)
        return _take_over(table, number, asked.device, Choices(asked.name), now)


def seat_named(setup: Setup, device: str, name: str) -> int | None:
    """The seat that `device` holds under `name`."""
    held = setup.seats_of(device)
    return next((n for n in held if is_same_name(setup.names[n], tidy_name(name))), None)


def require_spare(table: Table, device: str, number: int, now: Moment) -> Seat:
    """A seat that the caller may hand over: their own, or as host a bot's or an absentee's."""
    seat = table.setup.seat(number)
    is_own = device in seat.devices
    if not is_own:
        table.setup.require_host(device, "only_host_may_hand_over")
    require_match(table)
    if is_own or seat.bot or is_absent(table, number, now):
        return seat
    if not (number == table.turn and is_stalled(table, now)):
        raise NotNow("in_their_own_time" if table.setup.own_time else "not_absent", name=seat.name)
    return seat


def restore(table: Table, number: int, now: Moment) -> list[Event]:
    """The seat goes back to its former occupant."""
    seat, former = table.setup.seats[number], table.setup.seats[number].former
    assert former is not None
    assert seat.former_id is not None
    back = Seat(
        *(seat.former_id, unused_name(table.setup.names, former.name, number), former.devices),
        marker=former.marker,
        auto_forced=former.auto_forced,
        since_round=former.since_round,
        guest_on=former.guest_on,
        active_at=now.at,
    )
    back = succeeding(replace(seat, former=None), back, "gave_it_back")
    told = notice("seat_given_back", name=back.name)
    return [SetUp(_seated(table.setup, number, back, now)), told]


def succeeding(old: Seat, new: Seat, how: Exit) -> Seat:
    """`new`, remembering who sat there before, so that the match stays on their lists."""
    if not old.devices:
        return replace(new, former=old.former, earlier=old.earlier)
    leaver = Occupant(
        old.name,
        old.devices,
        old.marker,
        old.since_round,
        old.id,
        old.guest_on,
        old.auto_forced,
        how,
    )
    return replace(new, former=leaver, earlier=old.past[:MOST_EARLIER])


def _take_over(table: Table, number: int, device: str, player: Choices, now: Moment) -> list[Event]:
    setup, before = table.setup, table.setup.seats[number]
    for n, seat in enumerate(setup.seats):
        # A bot that kept a leaver's name gives it up to them.
        if seat.former and not seat.devices and is_same_name(seat.name, player.name or ""):
            setup = setup.with_seat(n, replace(seat, name=bot_name(setup.names)))
    taken = replace(
        seat_for_person(setup.with_seat(number, replace(before, devices=())), device, now),
        since_round=len(table.results),
    )
    setup = player.made(_seated(setup, number, succeeding(before, taken, "replaced"), now), number)
    return [SetUp(setup), notice("seat_taken_over", name=setup.names[number], former=before.name)]


def _seated(setup: Setup, number: int, seat: Seat, now: Moment) -> Setup:
    """The host's role belongs to a person, so it doesn't go with their seat."""
    emptied = setup.with_seat(number, replace(seat, devices=())).with_a_host(now.at)
    settled = replace(
        emptied.with_seat(number, seat),
        requests=tuple(it for it in setup.requests if it.device not in seat.devices),
        dismissed=tuple(device for device in setup.dismissed if device not in seat.devices),
    )
    return settled.with_a_host(now.at)
