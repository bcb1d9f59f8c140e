"""`decide`, and a class for each thing that can be asked of a table."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple

from mexican_train.game.errors import NotNow
from mexican_train.table.events import Event
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment


class Command(ABC):
    @abstractmethod
    def events(self, table: Table, now: Moment) -> list[Event]: ...


def decide(table: Table, command: Command, now: Moment) -> list[Event]:
    """What happens, which for a repeat is nothing. A refusal is raised, with its code."""
    return [replace(event, at=now.at) for event in command.events(table, now)]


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
