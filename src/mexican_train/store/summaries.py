"""What lists show of a log."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

DAMAGED = "damaged"  # the status of a log that has neither a summary nor the means to make one


class Listing(NamedTuple):
    """What a list shows of a log, and the devices whose lists it is on."""

    summary: dict[str, Any]
    devices: Collection[str]


class Listed(NamedTuple):
    code: str
    summary: dict[str, Any]
    updated_at: float


class Summary(BaseModel):
    """What every kind of summary holds."""

    status: Literal["lobby", "playing", "round_over", "finished"]
    players: list[str]
    round: int
    rounds: int


def placeholder(kind: str, code: str) -> dict[str, Any]:
    return {"status": DAMAGED, "players": [f"Damaged {kind} {code}"], "round": 0, "rounds": 0}
