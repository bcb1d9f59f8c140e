"""Who sits at a table and how it is set up. All of it is stored, so a new field needs a default.

A device is known by the digest of its token.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from mexican_train.game.errors import NotAllowed, NotNow
from mexican_train.game.rules import Rules
from mexican_train.table.occasions import Occasion

Pace: TypeAlias = Literal["relaxed", "brisk", "instant"]
Marker: TypeAlias = Literal["penny", "nickel", "paper", "train"]
Days: TypeAlias = Literal[1, 3, 7]
Exit: TypeAlias = Literal["left", "removed", "replaced", "gave_it_back"]
MOST_EARLIER = 8
MOST_DEVICES = 16  # on one seat: each is written out whenever the setup changes
# Written out in full, so that a later change to a preset can't alter a table.
StoredRules = Annotated[Rules, PlainValidator(Rules.from_dict), PlainSerializer(Rules.to_dict)]


@dataclass(frozen=True, slots=True)
class Occupant:
    """Whoever had a seat before, kept so that they can have it back."""

    name: str
    devices: tuple[str, ...]
    marker: Marker
    since_round: int
    id: str = ""
    guest_on: str | None = None
    auto_forced: bool = False
    exit: Exit = "replaced"


@dataclass(frozen=True, slots=True)
class SeatLink:
    digest: str
    shares: bool = False  # the devices that hold the seat keep it
    by_host: bool = False
    claimed_by: str | None = None


@dataclass(frozen=True, slots=True)
class SeatRequest:
    id: str
    name: str
    device: str
    at: float


@dataclass(frozen=True, slots=True)
class Seat:
    id: str  # goes with its occupant, wherever they sit
    name: str
    devices: tuple[str, ...] = ()
    bot: str | None = None  # with devices too, it is standing in for their owner
    marker: Marker = "penny"
    auto_forced: bool = False  # the server makes this person's forced draws and passes
    is_open: bool = False  # a latecomer may take it
    opened_in_absence: bool = False  # then the offer lapses when its person moves
    since_round: int = 0  # rounds that were finished before its occupant sat down
    former: Occupant | None = None
    earlier: tuple[Occupant, ...] = ()  # before `former`, latest first
    link: SeatLink | None = None
    stands_in_for: str | None = None  # the level that was asked for, while `bot` is another
    guest_on: str | None = None  # a device that its person borrows from another player
    active_at: float = 0.0  # when its person last sat down, came back or became the host

    @property
    def level(self) -> str | None:
        """The bot that belongs here."""
        return self.stands_in_for or self.bot

    @property
    def past(self) -> tuple[Occupant, ...]:
        return (self.former, *self.earlier) if self.former else self.earlier

    def past_of(self, device: str | None) -> Occupant | None:
        """The device's owner, if they once sat here."""
        theirs = (it for it in self.past if device in it.devices and it.guest_on != device)
        return next(theirs, None)

    @property
    def former_id(self) -> str | None:
        """The id of whoever has a claim to it."""
        if self.former is None or self.former.exit == "gave_it_back":
            return None
        return self.former.id or f"{self.id}-former"


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...] = ()
    host: str = ""  # a seat's id
    rules: StoredRules = field(default_factory=Rules)
    pace: Pace = "relaxed"
    help: bool = True
    clock: int = 0  # seconds for a move; 0 is no clock
    clock_paused: bool = False
    clock_reset_at: float = 0.0
    ready: tuple[str, ...] = ()  # ids of the seats that are ready for the next round
    rematch: str | None = None
    requests: tuple[SeatRequest, ...] = ()
    dismissed: tuple[str, ...] = ()  # devices that have taken the match off their lists
    occasion: Occasion | None = None
    own_time: bool = False  # played over days, by people who need not be there together
    days_per_move: Days | None = None
    starts_with: int | None = None  # with that many seated, a match over days deals by itself

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def host_seat(self) -> int | None:
        return self.number_of(self.host)

    @property
    def is_deserted(self) -> bool:
        """People played here, and all have left."""
        seats = self.seats
        return not any(seat.devices for seat in seats) and any(seat.former for seat in seats)

    def number_of(self, seat_id: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.id == seat_id), None)

    def seats_of(self, device: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if device in seat.devices]

    def own_seat(self, device: str | None) -> int | None:
        """The seat of the device's owner, and not of someone who shares it."""
        for number, seat in enumerate(self.seats):
            if device in seat.devices and seat.guest_on != device:
                return number
        return None

    def lost_seat(self, device: str | None) -> int | None:
        """The seat that a device's owner had, if they have none now."""
        if self.own_seat(device) is not None:
            return None
        return next((n for n, seat in enumerate(self.seats) if seat.past_of(device)), None)

    def may_return(self, device: str | None, number: int) -> bool:
        """Whoever left needs nobody's leave to come back, until someone else sits there."""
        seat = self.seats[number]
        if seat.devices or not seat.former or device not in seat.former.devices:
            return False
        return seat.former.exit == "left" or self.is_deserted

    def is_host(self, device: str | None) -> bool:
        return any(seat.id == self.host and device in seat.devices for seat in self.seats)

    def require_host(self, device: str, refusal: str) -> None:
        if not self.is_host(device):
            raise NotAllowed(refusal)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NotNow("no_such_seat")
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_a_host(self, at: float) -> "Setup":
        """If no person has the host's role, the first one at the table gets it."""
        people = [n for n, seat in enumerate(self.seats) if seat.devices]
        return self if self.host_seat in people or not people else self.hosted_by(people[0], at)

    def hosted_by(self, number: int, at: float) -> "Setup":
        """The last host's links to other people's seats end with their role."""
        seats = [replace(s, link=None) if s.link and s.link.by_host else s for s in self.seats]
        seats[number] = replace(seats[number], active_at=at)
        return replace(self, host=seats[number].id, seats=tuple(seats))
