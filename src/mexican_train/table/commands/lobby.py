"""Opening a table, and setting it up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar, get_args

from mexican_train import bots
from mexican_train.bots.loading import EXPERT
from mexican_train.game.errors import MexicanTrainError, NotNow, quoted
from mexican_train.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from mexican_train.identity.names import free_name, is_same_name
from mexican_train.table.commands import Command, SeatCommand, new_id
from mexican_train.table.events import Event, SetUp, notice
from mexican_train.table.model import Table
from mexican_train.table.occasions import Occasion
from mexican_train.table.presence import Moment
from mexican_train.table.setup import Days, Marker, Pace, Seat, Setup

T = TypeVar("T")

BOT_NAMES = ("Piston", "Whistle", "Caboose", "Cinder", "Boxcar", "Signal", "Tender", "Diesel")


@dataclass(frozen=True)
class Settings:
    """The host's choices. What is None stays as it is."""

    rules: Mapping[str, object] | None = None
    pace: Pace | None = None
    help: bool | None = None
    clock: int | None = None
    own_time: bool | None = None
    days_per_move: Days | Literal[0] | None = None  # 0 is no limit
    starts_with: int | None = None  # 0 leaves the start to the host

    def made(self, setup: Setup, now: Moment) -> Setup:
        if self.rules is not None:
            setup = replace(setup, rules=Rules.from_dict(self.rules))
        if self.clock is not None:
            setup = replace(setup, clock=self.clock, clock_paused=False, clock_reset_at=now.at)
        setup = replace(setup, pace=self.pace or setup.pace, help=_or(self.help, setup.help))
        timed = self._timed(setup)
        is_as_before = (timed.own_time, timed.days_per_move) == (
            setup.own_time,
            setup.days_per_move,
        )
        return timed if is_as_before else replace(timed, clock_reset_at=now.at)

    def _timed(self, setup: Setup) -> Setup:
        if not _or(self.own_time, setup.own_time):
            if self.days_per_move or self.starts_with:
                raise NotNow("needs_own_time")
            return replace(setup, own_time=False, days_per_move=None, starts_with=None)
        if self.clock:
            raise NotNow("no_clock_in_own_time")
        days = setup.days_per_move if self.days_per_move is None else self.days_per_move or None
        players = _or(self.starts_with, setup.starts_with) or None
        if players and (self.starts_with or self.rules is not None):
            setup.rules.for_players(players)  # refused now, while the host is there to hear it
        return replace(setup, own_time=True, clock=0, days_per_move=days, starts_with=players)


@dataclass(frozen=True)
class Choices:
    """A player's own. What is None stays as it is."""

    name: str | None = None
    marker: Marker | None = None
    auto_forced: bool | None = None

    def made(self, setup: Setup, number: int) -> Setup:
        seat = setup.seats[number]
        chosen = replace(
            seat,
            name=seat.name if self.name is None else free_name(setup.names, self.name, number),
            marker=self.marker or seat.marker,
            auto_forced=_or(self.auto_forced, seat.auto_forced),
        )
        return setup.with_seat(number, chosen)


@dataclass(frozen=True)
class Open(Command):
    """Without a `device` it is for a shared screen, and the first to sit down is the host."""

    settings: Settings
    device: str | None = None
    player: Choices = field(default_factory=Choices)
    levels: Sequence[str] = ()
    occasion: Occasion | None = None

    def events(self, table: Table, now: Moment) -> list[Event]:
        setup = self.settings.made(Setup(occasion=self.occasion), now)
        if self.device:
            setup = with_person(setup, self.device, self.player, now)
            for level in self.levels:
                setup = _with_bot(setup, level, now)
            setup.rules.hand_size(max(MIN_PLAYERS, len(setup.seats)))
        return [SetUp(setup)]


@dataclass(frozen=True)
class OpenRematch(Command):
    """The same people, bots and rules as at `last`."""

    device: str
    last: Table

    def events(self, table: Table, now: Moment) -> list[Event]:
        self.last.require_seat(self.device)
        if self.last.status != "finished":
            raise NotNow("rematch_too_soon")
        old = self.last.setup
        if old.occasion:
            raise NotNow("occasion_has_no_rematch")
        seats = tuple(
            Seat(
                *(seat.id, seat.name, seat.devices, None if seat.devices else seat.level),
                marker=seat.marker,
                auto_forced=seat.auto_forced,
                guest_on=seat.guest_on,
                active_at=now.at,
            )
            for seat in old.seats
            if seat.devices or not seat.former  # whoever left for good is not dealt in again
        )
        # The first deal fixed the usual hand for that many players, and more may join a rematch.
        usual = replace(old.rules, hand=None)
        rules = usual if usual.for_players(len(old.seats)) == old.rules else old.rules
        new = Setup(seats, old.host, rules, old.pace, old.help, old.clock)
        if old.own_time:
            players = max(MIN_PLAYERS, len(seats))
            new = replace(new, own_time=True, days_per_move=old.days_per_move, starts_with=players)
        return [SetUp(new)]


@dataclass(frozen=True)
class PointToRematch(Command):
    code: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        return [] if table.setup.rematch else [SetUp(replace(table.setup, rematch=self.code))]


@dataclass(frozen=True)
class Configure(Command):
    device: str
    settings: Settings

    def events(self, table: Table, now: Moment) -> list[Event]:
        table.setup.require_host(self.device, "only_host_may_configure")
        if self.settings.rules is not None and table.status != "lobby":
            raise NotNow("rules_fixed")
        old, new = table.setup, self.settings.made(table.setup, now)
        if table.status == "lobby":
            return [SetUp(new)]
        if new.own_time != old.own_time:
            return [SetUp(new), notice("now_in_own_time" if new.own_time else "now_together")]
        if new.days_per_move != old.days_per_move:
            return [SetUp(new), notice("limit_changed" if new.days_per_move else "limit_lifted")]
        return [SetUp(new)]


@dataclass(frozen=True)
class AddBot(Command):
    device: str
    level: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        table.setup.require_host(self.device, "only_host_may_add_bot")
        if table.status != "lobby":
            raise NotNow("seats_fixed")
        return [SetUp(_with_bot(table.setup, self.level, now))]


@dataclass(frozen=True)
class ChangeSeat(SeatCommand):
    choices: Choices

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        table.require_seat(self.device, number)
        return [SetUp(self.choices.made(table.setup, number))]


@dataclass(frozen=True)
class Reorder(SeatCommand):
    to: int

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        setup = table.setup
        setup.require_host(self.device, "only_host_may_reorder")
        if table.status != "lobby":
            raise NotNow("order_fixed")
        if setup.seat(self.to) == setup.seat(number):
            return []
        seats = [seat for n, seat in enumerate(setup.seats) if n != number]
        seats.insert(self.to, setup.seats[number])
        return [SetUp(replace(setup, seats=tuple(seats)))]


def levels_on_offer(now: Moment) -> list[str]:
    return [level for level in bots.NAMES if level != EXPERT or not now.expert.detail]


def bot_name(taken: Sequence[str]) -> str:
    free = (name for name in BOT_NAMES if not any(is_same_name(name, other) for other in taken))
    return next(free, "Bot")


def seat_for_person(setup: Setup, device: str, now: Moment) -> Seat:
    """It has no name yet. A device's second player is its guest."""
    guest_on = None if setup.own_seat(device) is None else device
    return Seat(new_id(now), "", (device,), guest_on=guest_on, active_at=now.at)


def with_person(setup: Setup, device: str, player: Choices, now: Moment) -> Setup:
    seated = _with_one_more(setup, seat_for_person(setup, device, now))
    return player.made(seated, len(setup.seats)).with_a_host(now.at)


def _with_bot(setup: Setup, level: str, now: Moment) -> Setup:
    if level == EXPERT and now.expert.detail:
        raise MexicanTrainError(now.expert.detail)
    if level not in (levels := levels_on_offer(now)):
        raise MexicanTrainError("no_such_level", level=quoted(level), levels=levels)
    return _with_one_more(setup, Seat(new_id(now), bot_name(setup.names), bot=level))


def _with_one_more(setup: Setup, seat: Seat) -> Setup:
    if len(setup.seats) == MAX_PLAYERS:
        raise NotNow("table_full", seats=MAX_PLAYERS)
    markers = get_args(Marker)
    marked = replace(seat, marker=markers[len(setup.seats) % len(markers)])
    return replace(setup, seats=(*setup.seats, marked))


def _or(chosen: T | None, before: T) -> T:
    return before if chosen is None else chosen
