"""A score pad, and `apply`: what its log of events adds up to."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from statistics import mean
from typing import TypeAlias, assert_never

from rpds import HashTrieMap, HashTrieSet, List

from mexican_train.game.rules import Rules
from mexican_train.game.winning import Outcome, outcome
from mexican_train.scorepad.counting import Score, cheapest_in_stalemate, worth
from mexican_train.scorepad.events import (
    Entered,
    Event,
    Hand,
    Imported,
    Redone,
    SetUp,
    Setup,
    Undone,
)

Cell: TypeAlias = tuple[int, int]  # round, player

_UNDO_REACH = 500  # changes by others, past which a player can no longer undo their own
_ANY_RULES = Rules()  # for bare numbers, to save reading the pad's own


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    device: str
    cell: Cell
    before: Score | None
    after: Score | None
    undone_after: int = 0  # this many entries had been made by then


@dataclass(frozen=True, slots=True)
class Pad:
    code: str
    seq: int = 0
    setup: Setup = field(default_factory=Setup)
    entries: Mapping[Cell, Score] = field(default_factory=dict)
    # These grow with the log, so each pad shares them with the one before instead of copying.
    changes: List[Change] = field(default_factory=List)  # those that stand, latest first
    # By the device that undid them, the latest first; and that device by each change's id.
    undone: HashTrieMap[str | None, List[Change]] = field(default_factory=HashTrieMap)
    undoers: HashTrieMap[str, str | None] = field(default_factory=HashTrieMap)
    # By cell: how many entries had been made before its latest.
    entered_after: HashTrieMap[Cell, int] = field(default_factory=HashTrieMap)
    known_ids: HashTrieSet[str] = field(default_factory=HashTrieSet)
    played_at: float = 0.0  # when a score was last entered, or else when the pad was opened

    @property
    def rules(self) -> Rules:
        return Rules.from_dict(self.setup.rules)

    @property
    def zeroes_stalemates(self) -> bool:
        return self.setup.sees_stalemates and self.setup.rules.get("stalemate_lowest") == "zero"

    def written(self, position: int) -> list[Score | None]:
        players = enumerate(self.setup.players)
        return [None if it.is_removed else self.entries.get((position, n)) for n, it in players]

    def entered(self, position: int) -> list[int | None]:
        """What each entry is worth under today's rules."""
        written = self.written(position)
        rules = self.rules if any(isinstance(it, Hand) for it in written) else _ANY_RULES
        return [worth(score, rules) for score in written]

    def missing(self, position: int) -> list[int]:
        """Who played this round and has no score in it yet."""
        pairs = enumerate(zip(self.setup.players, self.written(position), strict=True))
        return [n for n, (player, score) in pairs if score is None and player.plays(position)]

    def zeroed(self, position: int) -> list[int]:
        """Whose hand scores 0, as the cheapest in a stalemate."""
        if not self.zeroes_stalemates or self.missing(position):
            return []
        return cheapest_in_stalemate(self.entered(position))

    def counted(self, position: int) -> list[int | None]:
        """The round's scores. Anyone who wasn't there gets the average of those who were."""
        zeroed = self.zeroed(position)
        entered = [0 if n in zeroed else it for n, it in enumerate(self.entered(position))]
        known = [points for points in entered if points is not None]
        average = math.floor(mean(known) + 0.5) if known else None
        pairs = zip(self.setup.players, entered, strict=True)
        return [
            average
            if points is None and not (player.plays(position) or player.is_removed)
            else points
            for player, points in pairs
        ]

    @property
    def rounds_begun(self) -> int:
        listed = self.setup.listed
        return 1 + max((position for position, n in self.entries if n in listed), default=-1)

    @property
    def engines(self) -> tuple[int | None, ...]:
        """One for each round that counts. A game that was ended has only those that were begun."""
        setup = self.setup
        return setup.engines[: max(1, self.rounds_begun)] if setup.ended_early else setup.engines

    @property
    def current(self) -> int | None:
        """The round to score now: the latest begun until it is complete, then the next."""
        latest = self.rounds_begun - 1
        position = latest if latest >= 0 and self.missing(latest) else latest + 1
        return position if position < len(self.engines) else None

    @property
    def totals(self) -> list[int]:
        rounds = [self.counted(position) for position in range(len(self.engines))]
        return [sum(row[n] or 0 for row in rounds) for n in range(len(self.setup.players))]

    @property
    def leavers(self) -> list[int]:
        """Who can't win: they went before the end, were removed, or came too late to play."""
        rounds = len(self.engines)
        return [
            n
            for n, it in enumerate(self.setup.players)
            if it.is_removed
            or (it.left is not None and it.left < rounds)
            or (self.setup.ended_early and it.first >= rounds)
        ]

    @property
    def outcome(self) -> Outcome:
        """Nobody wins until every score is in."""
        positions = range(len(self.engines))
        if self.current is not None or any(map(self.missing, positions)):
            return Outcome([])
        rounds = [[points or 0 for points in self.counted(position)] for position in positions]
        stayed = [n for n in range(len(self.setup.players)) if n not in self.leavers]
        return outcome(self.rules, rounds, stayed)

    def undoable_by(self, device: str | None) -> Change | None:
        """The keeper can undo the latest change; others, their own if it still stands."""
        if device == self.setup.keeper:
            listed = self.setup.listed
            return next((it for it in self.changes if it.cell[1] in listed), None)
        if (player := self.player_of(device)) is None:
            return None
        overwritten = set()
        for change in islice(self.changes, _UNDO_REACH):
            if change.device == device:
                stands = change.cell[1] == player and change.cell not in overwritten
                return change if stands else None
            overwritten.add(change.cell)
        return None

    def redoable_by(self, device: str | None) -> Change | None:
        """What this device undid last, if the score is still as it left it."""
        listed = self.setup.listed
        for change in self.undone_by(device) if device else ():
            if change.cell[1] in listed and self.entered_after[change.cell] < change.undone_after:
                is_as_left = self.entries.get(change.cell) == change.before
                return change if is_as_left and self.may_enter(device, change.cell[1]) else None
        return None

    def undone_by(self, device: str | None) -> List[Change]:
        return self.undone.get(device, List())

    def may_enter(self, device: str | None, player: int) -> bool:
        return device == self.setup.keeper or self.player_of(device) == player

    def player_of(self, device: str | None) -> int | None:
        players = enumerate(self.setup.players if device and self.setup.others_may_enter else ())
        return next((number for number, player in players if player.device == device), None)


def apply(pad: Pad, event: Event) -> Pad:
    match event:
        case SetUp(setup):
            return _set_up(replace(pad, played_at=pad.played_at or event.at), setup)
        case Imported(entries):
            return replace(pad, entries={(at, player): points for at, player, points in entries})
        case Entered():
            return _entered(pad, event)
        case Undone():
            change, changes = _take(pad.changes, event.id)
            return _undone(replace(pad, changes=changes), change, event.device)
        case Redone():
            device = pad.undoers[event.id]
            change, rest = _take(pad.undone_by(device), event.id)
            return _make(replace(pad, undone=pad.undone.insert(device, rest)), change)
        case _:
            assert_never(event)


def _set_up(pad: Pad, setup: Setup) -> Pad:
    if (rounds := len(setup.engines)) >= len(pad.setup.engines):
        return replace(pad, setup=setup)
    # Only someone who was removed can have a score there.
    pad = replace(pad, entries={cell: it for cell, it in pad.entries.items() if cell[0] < rounds})
    # Undoing mustn't put a score back in a round that has been dropped.
    if all(position < rounds for position, _ in pad.entered_after):
        return replace(pad, setup=setup)

    def kept(changes: List[Change]) -> List[Change]:
        return List([each for each in changes if each.cell[0] < rounds])

    return replace(
        pad,
        setup=setup,
        changes=kept(pad.changes),
        undone=HashTrieMap({device: kept(theirs) for device, theirs in pad.undone.items()}),
        entered_after=HashTrieMap({it: n for it, n in pad.entered_after.items() if it[0] < rounds}),
    )


def _undone(pad: Pad, change: Change, device: str | None) -> Pad:
    theirs = pad.undone_by(device).push_front(replace(change, undone_after=len(pad.known_ids)))
    undone, undoers = pad.undone.insert(device, theirs), pad.undoers.insert(change.id, device)
    return _write(replace(pad, undone=undone, undoers=undoers), change.cell, change.before)


def _entered(pad: Pad, event: Entered) -> Pad:
    """A new entry ends all redoing by its device, and by anyone in its cell."""
    cell = event.round, event.player
    change = Change(event.id, event.device, cell, pad.entries.get(cell), event.hand or event.points)
    noted = replace(
        pad,
        undone=pad.undone.discard(event.device),
        entered_after=pad.entered_after.insert(cell, len(pad.known_ids)),
        known_ids=pad.known_ids.insert(event.id),
        played_at=event.at,
    )
    return _make(noted, change)


def _make(pad: Pad, change: Change) -> Pad:
    return _write(replace(pad, changes=pad.changes.push_front(change)), change.cell, change.after)


def _write(pad: Pad, cell: Cell, score: Score | None) -> Pad:
    entries = dict(pad.entries)
    if score is None:
        entries.pop(cell, None)
    else:
        entries[cell] = score
    return replace(pad, entries=entries)


def _take(changes: List[Change], entry_id: str) -> tuple[Change, List[Change]]:
    """One change, and the rest. Only those later than it are touched."""
    later: list[Change] = []
    for change in changes:
        changes = changes.drop_first()
        if change.id == entry_id:
            return change, reduce(List.push_front, reversed(later), changes)
        later.append(change)
    raise KeyError(entry_id)
