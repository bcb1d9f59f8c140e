"""Private links that bring a seat to another device. Each works for one device."""

from dataclasses import dataclass, replace

from mexican_train.game.errors import NotAllowed, NotNow
from mexican_train.identity.codes import digest
from mexican_train.table.commands import Command, SeatCommand
from mexican_train.table.events import Event, SetUp, notice
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment
from mexican_train.table.setup import MOST_DEVICES, SeatLink


@dataclass(frozen=True)
class MakeLink(SeatCommand):
    secret: str
    shares: bool = False

    def events(self, table: Table, now: Moment) -> list[Event]:
        if events := super().events(table, now):
            return events
        raise NotNow("no_such_seat")  # or its secret would be handed out as if it worked

    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]:
        seat = table.setup.seat(number)
        if self.device in seat.devices:
            return [_linked(table, number, SeatLink(digest(self.secret), self.shares))]
        table.setup.require_host(self.device, "only_host_may_link")
        # Whoever has such a link can see that hand, so the table is told.
        link = SeatLink(digest(self.secret), by_host=True)
        return [_linked(table, number, link), notice("host_made_link", name=seat.name)]


@dataclass(frozen=True)
class RecoverHost(Command):
    """The operator's link to the host's seat."""

    secret: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        if (number := table.setup.host_seat) is None:
            raise NotNow("no_host")
        told = notice("operator_made_link", name=table.setup.names[number])
        return [_linked(table, number, SeatLink(digest(self.secret), by_host=True)), told]


@dataclass(frozen=True)
class Claim(Command):
    device: str
    secret: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        number, link = linked_seat(table, self.device, self.secret)
        if link.claimed_by:
            return []
        seat, device = table.setup.seats[number], self.device
        devices = (*(it for it in seat.devices if link.shares and it != device), device)
        if len(devices) > MOST_DEVICES and device not in seat.devices:
            raise NotNow("seat_has_too_many_devices", most=MOST_DEVICES)
        guest_on = seat.guest_on if seat.guest_on in devices else None
        claimed = replace(
            seat,
            devices=devices,
            guest_on=guest_on if table.setup.own_seat(device) in (None, number) else device,
            link=replace(link, claimed_by=device),
            bot=None,
            is_open=False,
            active_at=now.at,
        )
        moved = SetUp(table.setup.with_seat(number, claimed))
        return [moved, notice("seat_moved", name=seat.name)] if link.by_host else [moved]


def linked_seat(table: Table, device: str | None, secret: str) -> tuple[int, SeatLink]:
    """The seat that a link is for, if it is unspent or this device spent it."""
    for number, seat in enumerate(table.setup.seats):
        link = seat.link
        if link and link.digest == digest(secret) and link.claimed_by in (None, device):
            return number, link
    raise NotAllowed("link_spent")


def _linked(table: Table, number: int, link: SeatLink) -> SetUp:
    seat = table.setup.seats[number]
    if not seat.devices:
        raise NotNow("bot_not_linkable")
    return SetUp(table.setup.with_seat(number, replace(seat, link=link)))
