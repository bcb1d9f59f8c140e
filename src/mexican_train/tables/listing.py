"""A person's matches and figures, from a summary of each table that is stored beside its log."""

from collections.abc import Sequence
from typing import NotRequired, Self

from pydantic import ValidationInfo, model_validator
from typing_extensions import TypedDict

from mexican_train.store.events import Event
from mexican_train.store.summaries import DAMAGED, Listed, Listing, Summariser, Summary
from mexican_train.tables.table import Status, Table


class ListedMatch(TypedDict):
    """One table. `round` is the latest dealt, 0 before the first; `updated_at` is Unix time."""

    code: str
    status: Status
    ended_early: bool
    players: list[str]
    seat: int
    round: int
    rounds: int
    totals: list[int]
    winners: list[int]
    updated_at: float


class Figures(TypedDict):
    """Of the finished rounds that you played, and the finished matches with any such round."""

    matches: int
    wins: int
    rounds: int
    points_per_round: float | None
    best_round: int | None


class History(TypedDict):
    """Each list starts with the latest. `damaged` has the codes of any that can't be read."""

    unfinished: list[ListedMatch]
    finished: list[ListedMatch]
    figures: Figures
    damaged: NotRequired[list[str]]


class _TableSummary(Summary):
    ended_early: bool
    totals: list[int]
    winners: list[int]
    seat_of: dict[str, int]
    own_scores: list[list[int]]

    @model_validator(mode="after")
    def _fits_together(self, asking: ValidationInfo) -> Self:
        seats = range(len(self.players))
        if not (
            len(self.totals) == len(self.own_scores) == len(seats)
            and all(seat in seats for seat in (*self.winners, *self.seat_of.values()))
            and (asking.context is None or asking.context in self.seat_of)
        ):
            raise ValueError("its seats don't agree")
        return self


def listing_of(table: Table, events: Sequence[Event]) -> Listing | None:
    """The table's summary after `events`; None if they changed nothing in it."""
    if not any(_changes_listing(table, event) for event in events):
        return None
    seats = table.room.seats
    seat_of = {device: table.room.seats_of(device)[0] for seat in seats for device in seat.devices}
    # Stored as JSON, so a new key needs a default where it is read.
    summary = {
        "status": table.status,
        "ended_early": table.ended_early,
        "players": table.room.names,
        "round": table.position + 1 if table.game else 0,
        "rounds": len(table.rules.engines),
        "totals": table.totals,
        "winners": table.winners,
        "seat_of": seat_of,
        "own_scores": [
            [result["scores"][number] for result in table.results[seat.since_round :]]
            for number, seat in enumerate(seats)
        ],
    }
    return Listing(summary, seat_of.keys())


TABLE_SUMMARISER = Summariser(Table, listing_of, _TableSummary)


def history_of(device: str, listed: Sequence[Listed]) -> History:
    tables = [table for table in listed if table.summary["status"] != DAMAGED]
    matches = [_match(device, table) for table in tables]
    scores: list[int] = []
    won: list[bool] = []
    for match, table in zip(matches, tables, strict=True):
        own = table.summary["own_scores"][match["seat"]]
        scores += own
        if own and match["status"] == "finished":
            won.append(match["seat"] in match["winners"])
    history: History = {
        "unfinished": [match for match in matches if match["status"] != "finished"],
        "finished": [match for match in matches if match["status"] == "finished"],
        "figures": {
            "matches": len(won),
            "wins": sum(won),
            "rounds": len(scores),
            "points_per_round": sum(scores) / len(scores) if scores else None,
            "best_round": min(scores, default=None),
        },
    }
    if damaged := [table.code for table in listed if table.summary["status"] == DAMAGED]:
        history["damaged"] = damaged
    return history


def _changes_listing(table: Table, event: Event) -> bool:
    if event.kind == "move":
        return table.status != "playing"
    return event.kind in {"room", "deal", "end"}


def _match(device: str, table: Listed) -> ListedMatch:
    summary = table.summary
    return {
        "code": table.code,
        "status": summary["status"],
        "ended_early": summary["ended_early"],
        "players": summary["players"],
        "seat": summary["seat_of"][device],
        "round": summary["round"],
        "rounds": summary["rounds"],
        "totals": summary["totals"],
        "winners": summary["winners"],
        "updated_at": table.updated_at,
    }
