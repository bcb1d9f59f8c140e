"""What lists show of a log, and making it again when the stored one is damaged."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from mexican_train.store.damage import blaming
from mexican_train.store.events import Event, State, Stored, replay

S = TypeVar("S", bound=State)

DAMAGED = "damaged"  # the status of a log that has neither a summary nor the means to make one


class Listing(NamedTuple):
    """What a list shows of a log, and the devices whose lists it is on."""

    summary: dict[str, Any]
    devices: Collection[str]


class Listed(NamedTuple):
    code: str
    summary: dict[str, Any]
    updated_at: float


class Summary(Stored):
    """What every kind of summary holds."""

    status: Literal["lobby", "playing", "round_over", "finished"]
    players: list[str]
    round: int
    rounds: int


@dataclass(frozen=True)
class Summariser(Generic[S]):
    """For one kind of log. `shape` is validated with the device that asks as its context."""

    blank: Callable[[str], S]
    listing: Callable[[S, Sequence[Event]], Listing | None]
    shape: type[Summary] = Summary

    def rebuilt(self, code: str, log: Sequence[tuple[int, Event]]) -> dict[str, Any]:
        state = self.blank(code)
        with blaming(state):
            replay(state, log)
            listing = self.listing(state, [happened for _, happened in log])
        return listing.summary if listing else {}


def placeholder(kind: str, code: str) -> dict[str, Any]:
    return {"status": DAMAGED, "players": [f"Damaged {kind} {code}"], "round": 0, "rounds": 0}
