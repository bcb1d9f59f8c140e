"""A pad as a sheet, and a sheet as a pad."""

from mexican_train.game.rules import Rules
from mexican_train.scorepad.keeping import first_setup, setup_event
from mexican_train.scorepad.pad import Pad
from mexican_train.sheets.sheet import Sheet
from mexican_train.store.events import Event, event


def sheet_of(pad: Pad) -> Sheet:
    names = [player.name for player in pad.setup.players]
    rounds = range(len(pad.setup.engines))
    return Sheet(names, list(pad.setup.engines), [pad.counted(position) for position in rounds])


def imported_pad(device: str, sheet: Sheet) -> list[Event]:
    engines = list(sheet.engines or Rules().engines)
    known = [engine for engine in engines if engine is not None]
    # A match that was counting down, and stops short, is one to carry on with.
    if len(known) == len(engines) > 1 and known == list(range(known[0], known[-1] - 1, -1)):
        engines += range(known[-1] - 1, -1, -1)
    highest = next((size for size in (12, 15) if size >= max(known, default=0)), 18)
    setup = first_setup(device, sheet.players, engines, Rules.preset(set=highest))
    entries = [
        [position, player, points or 0]
        for position, scores in enumerate(sheet.scores)
        if any(points is not None for points in scores)
        for player, points in enumerate(scores)
    ]
    return [setup_event(setup), event("import", entries=entries)]
