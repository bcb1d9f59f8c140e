"""Who sits at a table and how it is set up."""

from typing import Any, Literal, TypeAlias

from pydantic import Field

from mexican_train.game.rules import Rules
from mexican_train.shared.errors import NotAllowed, NotNow
from mexican_train.store.events import Stored

Pace: TypeAlias = Literal["relaxed", "brisk", "instant"]
Marker: TypeAlias = Literal["penny", "nickel", "paper", "train"]


class Occupant(Stored):
    """Whoever had a seat before, kept so that the host can give it back."""

    name: str
    devices: tuple[str, ...]
    marker: Marker
    since_round: int


class SeatLink(Stored):
    digest: str
    shares: bool = False  # the devices that hold the seat keep it
    by_host: bool = False


class Seat(Stored):
    id: str  # stays the same when the seats before the first deal are rearranged
    name: str
    devices: tuple[str, ...] = ()  # digests of the tokens that hold this seat
    bot: str | None = None  # with devices too, it is standing in for their owner
    marker: Marker = "penny"
    auto_forced: bool = False  # the server makes this person's forced draws and passes
    is_open: bool = False  # a latecomer may take it
    since_round: int = 0  # rounds that were finished before its occupant sat down
    former: Occupant | None = None
    link: SeatLink | None = None
    stands_in_for: str | None = None  # the level that was asked for, while `bot` is another

    @property
    def level(self) -> str | None:
        """The bot that belongs here."""
        return self.stands_in_for or self.bot


class Room(Stored):
    seats: tuple[Seat, ...] = ()
    host: str = ""  # a seat's id
    rules: dict[str, Any] = Field(default_factory=dict)
    pace: Pace = "relaxed"
    help: bool = True
    clock: int = 0  # seconds for a move; 0 is no clock
    clock_paused: bool = False
    clock_reset_at: float = 0.0
    ready: tuple[str, ...] = ()  # ids of the seats that are ready for the next round
    rematch: str | None = None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def parsed_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    def seats_of(self, device: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if device in seat.devices]

    def is_host(self, device: str | None) -> bool:
        return any(seat.id == self.host and device in seat.devices for seat in self.seats)

    @property
    def host_seat(self) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.id == self.host), None)

    def with_a_host(self) -> "Room":
        """If no person has the host's role, the first one at the table gets it."""
        people = [seat.id for seat in self.seats if seat.devices]
        return self if self.host in people or not people else self.hosted_by(people[0])

    def hosted_by(self, seat_id: str) -> "Room":
        """The last host's links to other people's seats end with their role."""
        if seat_id == self.host:
            return self
        seats = (s.but(link=None) if s.link and s.link.by_host else s for s in self.seats)
        return self.but(host=seat_id, seats=tuple(seats))

    def require_host(self, device: str, action: str) -> None:
        if not self.is_host(device):
            raise NotAllowed(f"only the host can {action}")

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NotNow("there is no such seat at this table")
        return self.seats[number]

    def with_seat(self, number: int, **changes: Any) -> "Room":
        seats = list(self.seats)
        seats[number] = self.seat(number).but(**changes)
        return self.but(seats=tuple(seats))
