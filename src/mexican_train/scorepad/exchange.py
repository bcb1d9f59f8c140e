"""A pad as a sheet, and a sheet as a pad."""

from dataclasses import replace

from mexican_train.game.rules import Rules
from mexican_train.scorepad.keeping import first_setup, setup_event
from mexican_train.scorepad.pad import Pad, Player
from mexican_train.sheets.sheet import Sheet
from mexican_train.store.events import StoredEvent, event


def sheet_of(pad: Pad) -> Sheet:
    players, engines = pad.setup.players, list(pad.setup.engines)
    rounds = range(len(engines))
    away = {(at, n) for at in rounds for n, player in enumerate(players) if not player.plays(at)}
    return Sheet(
        [player.name for player in players],
        engines,
        [pad.counted(position) for position in rounds],
        away=frozenset(away),
        rules=_over(Rules.from_dict(pad.setup.rules), engines),
    )


def rounds_to_come(sheet: Sheet) -> list[int]:
    """The engines of the rounds that a pad would have after the sheet's own."""
    known = [engine for engine in sheet.engines if engine is not None]
    if len(known) < len(sheet.engines):
        return []
    if sheet.rules or not known:
        planned = list((sheet.rules or Rules()).engines)
    else:  # a match that was counting down, and stops short, is one to carry on with
        planned = list(range(known[0], -1, -1)) if known[1:] else []
    return planned[len(known) :] if planned[: len(known)] == known else []


def imported_pad(device: str, sheet: Sheet, *, is_over: bool = False) -> list[StoredEvent]:
    engines = [*sheet.engines, *([] if is_over and sheet.engines else rounds_to_come(sheet))]
    highest = next((size for size in (12, 15) if all(size >= (n or 0) for n in engines)), 18)
    rules = _over(sheet.rules or Rules.preset(set=highest), engines)
    setup = first_setup(device, sheet.players, engines, rules)
    players = tuple(_attending(player, sheet, n) for n, player in enumerate(setup.players))
    pad = Pad("", setup=setup.but(players=players))
    for position, scores in enumerate(sheet.scores):
        if all(points is None for points in scores):
            continue
        # An empty cell on our own sheet is a score still to come. On any other it is 0.
        cells = {
            (position, n): points or 0
            for n, points in enumerate(scores)
            if points is not None or not sheet.rules
        }
        pad.entries |= {cell: points for cell, points in cells.items() if cell not in sheet.away}
        if pad.counted(position) != scores:  # someone who was away has more than an average
            pad.entries |= cells
    entries = [[*cell, points] for cell, points in pad.entries.items()]
    return [setup_event(pad.setup), event("import", entries=entries)]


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
    return player.but(first=first, left=after if n in sheet.leavers else None, away=between)
