"""A score pad: what its log of events adds up to. docs/storage.md lists the events."""

import math
from dataclasses import dataclass, field
from statistics import mean
from typing import Any, NamedTuple

from pydantic import Field

from mexican_train.store.events import Stored, StoredEvent


class Player(Stored):
    name: str
    first: int = 0  # the first round that they play, counted from 0
    left: int | None = None  # the first that they don't
    away: tuple[int, ...] = ()  # those between that they missed
    device: str | None = None  # where they enter their own scores

    def plays(self, position: int) -> bool:
        has_left = self.left is not None and position >= self.left
        return self.first <= position and not has_left and position not in self.away


class Setup(Stored):
    keeper: str = ""  # a token's digest
    players: tuple[Player, ...] = ()
    engines: tuple[int | None, ...] = ()
    rules: dict[str, Any] = Field(default_factory=dict)
    others_may_enter: bool = False


class Change(NamedTuple):
    id: str
    device: str
    cell: tuple[int, int]  # round, player
    before: int | None
    after: int | None
    undone_by: str | None = None


@dataclass(slots=True)
class Pad:
    code: str
    seq: int = 0
    setup: Setup = field(default_factory=Setup)
    entries: dict[tuple[int, int], int] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)  # those not undone, oldest first
    undone: list[Change] = field(default_factory=list)  # in the order of their undoing
    known_ids: set[str] = field(default_factory=set)

    def apply(self, event: StoredEvent) -> None:
        data = event.data
        match event.kind:
            case "setup":
                self.setup = Setup.model_validate(data)
                # Undoing mustn't put a score back in a round that has been dropped.
                rounds = len(self.setup.engines)
                self.changes = [each for each in self.changes if each.cell[0] < rounds]
                self.undone = [each for each in self.undone if each.cell[0] < rounds]
            case "import":
                self.entries = {
                    (position, player): points for position, player, points in data["entries"]
                }
            case "enter":
                cell, device = (data["round"], data["player"]), data["device"]
                self.known_ids.add(data["id"])
                self.undone = [
                    each for each in self.undone if each.cell != cell and each.undone_by != device
                ]
                self._make(Change(data["id"], device, cell, self.entries.get(cell), data["points"]))
            case "undo":
                change = _take(self.changes, data["id"])
                self.undone.append(change._replace(undone_by=data.get("device")))
                self._write(change.cell, change.before)
            case "redo":
                self._make(_take(self.undone, data["id"]))

    def _make(self, change: Change) -> None:
        self.changes.append(change)
        self._write(change.cell, change.after)

    def _write(self, cell: tuple[int, int], points: int | None) -> None:
        if points is None:
            self.entries.pop(cell, None)
        else:
            self.entries[cell] = points

    def entered(self, position: int) -> list[int | None]:
        return [self.entries.get((position, player)) for player in range(len(self.setup.players))]

    def missing(self, position: int) -> list[int]:
        """Who played this round and has no score in it yet."""
        pairs = enumerate(zip(self.setup.players, self.entered(position), strict=True))
        return [n for n, (player, points) in pairs if points is None and player.plays(position)]

    def counted(self, position: int) -> list[int | None]:
        """The round's scores. Anyone who wasn't there gets the average of those who were."""
        entered = self.entered(position)
        known = [points for points in entered if points is not None]
        average = math.floor(mean(known) + 0.5) if known else None
        pairs = zip(self.setup.players, entered, strict=True)
        return [
            average if points is None and not player.plays(position) else points
            for player, points in pairs
        ]

    @property
    def rounds_begun(self) -> int:
        return 1 + max((position for position, _ in self.entries), default=-1)

    @property
    def current(self) -> int | None:
        """The round to score now: the latest begun until it is complete, then the next."""
        latest = self.rounds_begun - 1
        position = latest if latest >= 0 and self.missing(latest) else latest + 1
        return position if position < len(self.setup.engines) else None

    @property
    def totals(self) -> list[int]:
        rounds = [self.counted(position) for position in range(len(self.setup.engines))]
        return [sum(row[n] or 0 for row in rounds) for n in range(len(self.setup.players))]

    def undoable_by(self, device: str | None) -> Change | None:
        """The keeper can undo the latest change; others, their own if it still stands."""
        if device == self.setup.keeper:
            return self.changes[-1] if self.changes else None
        overwritten = set()
        for change in reversed(self.changes):
            if change.device == device:
                is_theirs = self.player_of(device) == change.cell[1]
                return change if is_theirs and change.cell not in overwritten else None
            overwritten.add(change.cell)
        return None

    def redoable_by(self, device: str | None) -> Change | None:
        """What this device undid last, if the score is still as it left it."""
        for change in reversed(self.undone if device else []):
            if change.undone_by == device:
                is_as_left = self.entries.get(change.cell) == change.before
                return change if is_as_left and self.may_enter(device, change.cell[1]) else None
        return None

    def may_enter(self, device: str | None, player: int) -> bool:
        return device == self.setup.keeper or self.player_of(device) == player

    def player_of(self, device: str | None) -> int | None:
        players = enumerate(self.setup.players if device and self.setup.others_may_enter else ())
        return next((number for number, player in players if player.device == device), None)


def _take(changes: list[Change], entry_id: str) -> Change:
    return changes.pop([change.id for change in changes].index(entry_id))
