"""A sheet's own totals: checking its lines of them, and undoing running ones."""

from itertools import pairwise
from typing import NamedTuple

from mexican_train.sheets.cells import Cell
from mexican_train.sheets.points import number_in
from mexican_train.sheets.sheet import Sheet

_ROUNDS_TO_TELL = 3  # with fewer, ordinary scores often rise by chance


class TotalLine(NamedTuple):
    cells: list[Cell]
    after: int  # how many rounds are above it
    since: int  # a subtotal may count from the start, or from here


def check(sheet: Sheet, line: TotalLine) -> None:
    for n, (name, cell) in enumerate(zip(sheet.players, line.cells, strict=True)):
        column = [row[n] or 0 for row in sheet.scores[: line.after]]
        if (written := number_in(cell)) not in (None, sum(column), sum(column[line.since :])):
            sheet.notices.append(
                f"Cell {cell.place} says {written} for {name}, "
                f"but the rounds add up to {sum(column)}."
            )


def undo_running(sheet: Sheet, lines: list[TotalLine], first: Cell) -> None:
    """If a Total line shows that each round holds the totals so far, take the differences."""
    written = [number_in(cell) for cell in lines[-1].cells] if lines else None
    played = [row for row in sheet.scores if any(points is not None for points in row)]
    above = sheet.scores[: lines[-1].after] if lines else []
    adds_up = len(above) > 1 and written == Sheet(sheet.players, [], above).totals
    if adds_up or len(played) < 2:
        return
    rounds = _differences(sheet.scores)
    where = f"The scores from cell {first.place}"
    if written == Sheet(sheet.players, [], rounds).totals:
        sheet.notices.append(f"{where} were read as running totals, as the Total line agrees.")
        sheet.scores[:] = rounds
    elif _only_rise(played) and _someone_stands_still(played):
        sheet.notices.append(
            f"{where} never fall, but were added up as usual. "
            "If they are running totals, add a Total line that repeats the last of them."
        )


def _differences(scores: list[list[int | None]]) -> list[list[int | None]]:
    so_far = [0] * len(scores[0])
    rounds = []
    for row in scores:
        pairs = list(zip(row, so_far, strict=True))
        rounds.append([None if now is None else now - before for now, before in pairs])
        so_far = [before if now is None else now for now, before in pairs]
    return rounds


def _only_rise(played: list[list[int | None]]) -> bool:
    columns = [
        [each for each in column if each is not None] for column in zip(*played, strict=True)
    ]
    return len(played) >= _ROUNDS_TO_TELL and all(
        len(column) == len(played) and column == sorted(column) and column[0] < column[-1]
        for column in columns
    )


def _someone_stands_still(played: list[list[int | None]]) -> bool:
    """Whoever goes out scores nothing, so their running total repeats."""
    repeats = [
        any(now and now == before for before, now in zip(above, below, strict=True))
        for above, below in pairwise(played)
    ]
    return 2 * sum(repeats) >= len(repeats)
