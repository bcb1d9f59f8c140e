"""Giving up a seat or the host's role, for a while or for good."""

from dataclasses import dataclass, replace

from mexican_train.bots.loading import STAND_IN
from mexican_train.game.errors import NotAllowed, NotNow
from mexican_train.table.commands import Command, SeatCommand, Whom, new_id, require_match
from mexican_train.table.commands.joining import require_spare, restore, succeeding
from mexican_train.table.events import Event, SetUp, notice
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment, may_replace_host
from mexican_train.table.setup import Seat


class HandToBot(SeatCommand):
    """The person keeps the seat, and can take over again at any time."""

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        seat = require_spare(table, self.device, number, now)
        if seat.bot and self.whom.id:
            return []
        if seat.bot:
            raise NotNow("bot_already_playing", name=seat.name)
        lent = table.setup.with_seat(number, replace(seat, bot=STAND_IN))
        return [SetUp(lent), notice("bot_stands_in", name=seat.name)]


class OfferSeat(SeatCommand):
    """To the next person who joins."""

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        seat = require_spare(table, self.device, number, now)
        if seat.is_open:
            return []
        offered = replace(seat, is_open=True, opened_in_absence=self.device not in seat.devices)
        return [
            SetUp(table.setup.with_seat(number, offered)),
            notice("seat_opened", name=seat.name),
        ]


class Remove(SeatCommand):
    """The host removes someone, or a player leaves. Once dealt, a bot plays the seat."""

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        setup, seat = table.setup, table.setup.seat(number)
        is_own = self.device in seat.devices
        if not is_own:
            setup.require_host(self.device, "only_host_may_remove")
        if table.status == "lobby":
            others = tuple(other for other in setup.seats if other is not seat)
            return [SetUp(replace(setup, seats=others).with_a_host(now.at))]
        require_match(table)
        if not seat.devices:
            raise NotNow("bot_not_removable")
        vacant = Seat(new_id(now), seat.name, (), STAND_IN, seat.marker, is_open=seat.is_open)
        vacant = succeeding(seat, vacant, "left" if is_own else "removed")
        setup = setup.with_seat(number, vacant).with_a_host(now.at)
        if setup.is_deserted:
            return [SetUp(setup), notice("last_player_left", name=seat.name)]
        if is_own:
            return [SetUp(setup), notice("player_left", name=seat.name)]
        return [SetUp(setup), notice("player_removed", name=seat.name)]


@dataclass(frozen=True)
class GiveBack(Command):
    """To the player with that id. Without one, undo a loan first, and then a change of occupant."""

    device: str
    whom: Whom

    def events(self, table: Table, now: Moment) -> list[Event]:
        require_match(table)
        setup, (number, wanted) = table.setup, self.whom
        seat = setup.seat(number)
        is_lent = bool(seat.devices) and (seat.bot is not None or seat.is_open)
        if seat.former_id and (wanted == seat.former_id if wanted else not is_lent):
            if not setup.may_return(self.device, number):
                setup.require_host(self.device, "only_host_may_give_back")
            return restore(table, number, now)
        if wanted and (wanted != seat.id or not (is_lent or seat.is_open)):
            return []
        if not (is_lent and self.device in seat.devices):
            setup.require_host(self.device, "only_host_may_give_back")
        if not (is_lent or seat.is_open):
            raise NotNow("not_handed_over", name=seat.name)
        back = replace(seat, bot=None if is_lent else seat.bot, is_open=False, active_at=now.at)
        return [SetUp(setup.with_seat(number, back)), notice("seat_given_back", name=seat.name)]


class MakeHost(SeatCommand):
    """The host passes the role on; or, with the host absent, a player takes it."""

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        setup, seat, host = table.setup, table.setup.seat(number), table.setup.host_seat
        table.require_seat(self.device)
        if number == host and (self.whom.id or setup.is_host(self.device)):
            return []
        may_take = self.device in seat.devices and may_replace_host(table, number, now)
        if not (may_take or setup.is_host(self.device)):
            raise NotAllowed("host_is_present")
        if not seat.devices:
            raise NotNow("bot_not_host")
        return [SetUp(setup.hosted_by(number, now.at)), notice("new_host", name=seat.name)]


@dataclass(frozen=True)
class Dismiss(Command):
    """Take the match off a device's list, or put it back. Its seat stays its own."""

    device: str
    dismissed: bool

    def events(self, table: Table, now: Moment) -> list[Event]:
        setup = table.setup
        if setup.lost_seat(self.device) is None:
            table.require_seat(self.device)
        if self.dismissed == (self.device in setup.dismissed):
            return []
        return [SetUp(replace(setup, dismissed=tuple(sorted({*setup.dismissed} ^ {self.device}))))]
