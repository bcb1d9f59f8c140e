"""`decide`, and a class for each thing that can be asked of a table."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple

from mexican_train.game.errors import NotNow
from mexican_train.table.events import Event, SetUp
from mexican_train.table.model import Table
from mexican_train.table.occasions import Daily
from mexican_train.table.presence import Moment
from mexican_train.table.setup import Setup


class Command(ABC):
    @abstractmethod
    def events(self, table: Table, now: Moment) -> list[Event]: ...


def decide(table: Table, command: Command, now: Moment) -> list[Event]:
    """What happens, which for a repeat is nothing. A refusal is raised, with its code."""
    events = command.events(table, now)
    if table.setup.occasion:
        setups = (event.setup for event in events if isinstance(event, SetUp))
        if any(_fixed_by_occasion(setup) != _fixed_by_occasion(table.setup) for setup in setups):
            raise NotNow("occasion_is_fixed")
    return [replace(event, at=now.at) for event in events]


def _fixed_by_occasion(setup: Setup) -> object:
    """Who plays and by which rules, and every way in for anyone else."""
    seats = [(seat.id, seat.level, seat.is_open, seat.link) for seat in setup.seats]
    # Today's deal is the same test for everyone: no stand-in, hint, or move by the clock.
    terms = [seat.bot for seat in setup.seats], setup.help, setup.clock
    is_daily = isinstance(setup.occasion, Daily)
    return seats, setup.rules, setup.requests, setup.own_time, is_daily and terms


class Whom(NamedTuple):
    """A player by their id. Without one, whoever sits at `number` when the command arrives."""

    number: int
    id: str | None = None


@dataclass(frozen=True)
class SeatCommand(Command):
    """One about a player. If they are no longer seated, nothing happens."""

    device: str
    whom: Whom

    def events(self, table: Table, now: Moment) -> list[Event]:
        number = self.whom.number if self.whom.id is None else table.setup.number_of(self.whom.id)
        return [] if number is None else self.at_seat(table, number, now)

    @abstractmethod
    def at_seat(self, table: Table, number: int, now: Moment) -> list[Event]: ...


def require_match(table: Table) -> None:
    if table.status == "lobby":
        raise NotNow("not_started")
    if table.status == "finished":
        raise NotNow("finished")


def new_id(now: Moment) -> str:
    return f"{now.random.getrandbits(32):08x}"
