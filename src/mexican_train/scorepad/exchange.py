"""A pad as a sheet, and a sheet as a pad."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mexican_train.game.rules import Rules
from mexican_train.scorepad.commands import Command, first_setup
from mexican_train.scorepad.events import Event, Imported, Player, SetUp, Setup
from mexican_train.scorepad.model import Cell, Pad
from mexican_train.sheets.sheet import Sheet


def sheet_of(pad: Pad) -> Sheet:
    listed, engines, rules = pad.setup.listed, list(pad.engines), pad.rules
    players, rounds = [pad.setup.players[n] for n in listed], range(len(engines))
    if pad.setup.ended_early:
        rules = replace(rules, engines=rules.engines[: len(engines)])
    away = {(at, n) for at in rounds for n, player in enumerate(players) if not player.plays(at)}
    return Sheet(
        [player.name for player in players],
        engines,
        [[row[n] for n in listed] for row in map(pad.counted, rounds)],
        away=frozenset(away),
        rules=_over(rules, engines),
    )


def rounds_to_come(sheet: Sheet) -> Sequence[int | None]:
    """The engines of the rounds that a pad would have after the sheet's own."""
    if sheet.rules and sheet.rules.start == "highest":
        return [None] * (len(sheet.rules.engines) - len(sheet.engines))
    known = [engine for engine in sheet.engines if engine is not None]
    if len(known) < len(sheet.engines):
        return []
    if sheet.rules or not known:
        planned = list((sheet.rules or Rules()).engines)
    else:  # a match that was counting down, and stops short, is one to carry on with
        planned = list(range(known[0], -1, -1)) if known[1:] else []
    return planned[len(known) :] if planned[: len(known)] == known else []


@dataclass(frozen=True)
class Import(Command):
    """Open a pad that carries on from a sheet, unless its match `is_over`."""

    sheet: Sheet
    is_over: bool = False

    def events(self, pad: Pad) -> list[Event]:
        sheet = self.sheet
        to_come = [] if self.is_over and sheet.engines else rounds_to_come(sheet)
        engines = [*sheet.engines, *to_come]
        highest = next((size for size in (12, 15) if all(size >= (n or 0) for n in engines)), 18)
        rules = _over(sheet.rules or Rules.preset(set=highest), engines)
        setup = first_setup(self.device, sheet.players, engines, rules)
        players = tuple(_attending(player, sheet, n) for n, player in enumerate(setup.players))
        setup = replace(setup, players=players, sees_stalemates=False)
        found = _entries(sheet, setup)
        # A sheet whose stalemates were scored in full has to keep its totals.
        trial = Pad("", setup=replace(setup, sees_stalemates=True), entries=found)
        if not any(map(trial.zeroed, range(len(engines)))):
            setup = trial.setup
        entries = tuple((*cell, points) for cell, points in found.items())
        return [SetUp(setup), Imported(entries)]


def _entries(sheet: Sheet, setup: Setup) -> dict[Cell, int]:
    entries: dict[Cell, int] = {}
    for position, scores in enumerate(sheet.scores):
        if all(points is None for points in scores):
            continue
        # An empty cell on our own sheet is a score still to come. On any other it is 0.
        cells = {
            (position, n): points or 0
            for n, points in enumerate(scores)
            if points is not None or not sheet.rules
        }
        present = {cell: points for cell, points in cells.items() if cell not in sheet.away}
        # Someone who was away needs no entry, unless the sheet gives them other than the average.
        is_averaged = Pad("", setup=setup, entries=present).counted(position) == scores
        entries |= present if is_averaged else cells
    return entries


def _over(rules: Rules, engines: list[int | None]) -> Rules:
    """`rules` with these rounds, if each has an engine in the set."""
    known = tuple(engine for engine in engines if engine is not None and engine <= rules.set)
    return replace(rules, engines=known) if len(known) == len(engines) else rules


def _attending(player: Player, sheet: Sheet, n: int) -> Player:
    away = sorted(position for position, whose in sheet.away if whose == n)
    if not away:
        return player
    played = [position for position in range(len(sheet.scores)) if position not in away]
    first, after = (played[0], played[-1] + 1) if played else (0, 0)
    between = tuple(position for position in away if first < position < after)
    return replace(player, first=first, left=after if n in sheet.leavers else None, away=between)
