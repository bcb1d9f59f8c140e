"""Finding the table on a sheet, and turning it so that each player has a column."""

from mexican_train.game.errors import MexicanTrainError
from mexican_train.scorepad import labels
from mexican_train.scorepad.cells import Cell, Grid
from mexican_train.scorepad.sheet import MAX_ROUNDS, MAX_SCORE, add_up


def fault(cell: Cell, cause: str) -> MexicanTrainError:
    return MexicanTrainError(f"cell {cell.place}: {cause}")


def number_in(cell: Cell) -> int | None:
    try:
        return add_up(cell.text, MAX_SCORE * MAX_ROUNDS) if cell.text else None
    except MexicanTrainError:
        return None


def find_table(grid: Grid) -> Grid:
    """The heading row and all below it, with a row for each round."""
    for y, row in enumerate(grid):
        if [cell.text for cell in row[:2]] == ["Round", "Engine"]:  # as we export it
            return grid[y:]
    rows = grid[_heading_row(grid) :]
    columns = [list(column) for column in zip(*rows, strict=True) if _filled(list(column))]
    if columns[0][0].text:
        columns.sort(key=lambda column: not _holds_labels(column[0]))
    rows = [list(row) for row in zip(*columns, strict=True)]
    corner = rows[0][0]
    across, down = _lists_rounds(rows[0][1:]), _lists_rounds(columns[0][1:])
    if across and down and not labels.is_heading(corner.text):
        raise fault(
            corner, "can't tell the players from the rounds: write Round or Player in this cell"
        )
    if labels.PLAYER.fullmatch(corner.text):
        return columns if across or not down else rows
    return columns if across and not down else rows


def _holds_labels(heading: Cell) -> bool:
    kinds = labels.PLAYER, labels.ROUND, labels.ENGINE
    return not heading.is_literal and any(kind.fullmatch(heading.text) for kind in kinds)


def _filled(row: list[Cell]) -> set[int]:
    return {x for x, cell in enumerate(row) if cell.text}


def _heading_row(grid: Grid) -> int:
    """The first row that spans most of the scores. Those above it are titles."""
    numbers = [{x for x in _filled(row) if number_in(row[x]) is not None} for row in grid]
    scored = set().union(*(row for row in numbers if len(row) > 1))
    if len(scored) > 2:
        scored.remove(min(scored))  # may be round numbers, which need no heading
    for y, row in enumerate(grid):
        filled = _filled(row)
        if len(filled) < 2 or (scored and 2 * len(filled & scored) <= len(scored)):
            continue
        below = grid[y + 1] if y + 1 < len(grid) else []
        names = [cell for cell in below[1:] if any(c.isalpha() for c in cell.text)]
        is_title = len(names) >= max(2, len(filled) - 1) and not labels.names_a_round(below[0].text)
        if not is_title or labels.ROUND.fullmatch(row[0].text) or _lists_rounds(row[1:]):
            return y
    raise MexicanTrainError("no scores found: a sheet needs a row of names and a row per round")


def _lists_rounds(cells: list[Cell]) -> bool:
    texts = [cell.text for cell in cells if cell.text and not labels.is_heading(cell.text)]
    return 2 * sum(map(labels.names_a_round, texts)) > len(texts)
