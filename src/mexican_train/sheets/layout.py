"""Finding the table on a sheet, and turning it so that each player has a column."""

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets import labels
from mexican_train.sheets.cells import Cell, Grid
from mexican_train.sheets.points import number_in


def is_export(heading: list[Cell]) -> bool:
    return [cell.text for cell in heading[:2]] == ["Round", "Engine"]


def find_table(grid: Grid) -> Grid:
    """The heading row and all below it, with a row for each round."""
    for y, row in enumerate(grid):
        if is_export(row):
            return grid[y:]
    top = _heading_row(grid)
    rows = [_with_names_above(grid[top], grid[top - 1]) if top else grid[0], *grid[top + 1 :]]
    columns = [list(column) for column in zip(*rows, strict=True) if _filled(list(column))]
    if columns[0][0].text and not _holds_labels(columns[0][0]):
        columns.sort(key=lambda column: not _holds_labels(column[0]))
    rows = [list(row) for row in zip(*columns, strict=True)]
    corner = rows[0][0]
    across, down = _lists_rounds(rows[0][1:]), _lists_rounds(columns[0][1:])
    if across and down and not labels.is_heading(corner.text):
        raise corner.fault(
            "can't tell the players from the rounds: write Round or Player in this cell"
        )
    if labels.PLAYER.fullmatch(corner.text):
        return columns if across or not down else rows
    return columns if across and not down else rows


def _holds_labels(heading: Cell) -> bool:
    return not heading.is_literal and labels.heads_labels(heading.text)


def _with_names_above(heading: list[Cell], above: list[Cell]) -> list[Cell]:
    """One heading from two, where each name stands over the words Score and Total."""
    if sum(bool(labels.POINTS.fullmatch(cell.text)) for cell in heading) < 2:
        return heading
    return [
        upper if labels.POINTS.fullmatch(cell.text) else cell
        for cell, upper in zip(heading, above, strict=True)
    ]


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
        headed = filled & scored
        # A name may stand over two columns: its scores, and its running totals.
        in_pairs = len(headed) > 1 and scored - headed == {x + 1 for x in headed}
        if len(filled) < 2 or (scored and 2 * len(headed) <= len(scored) and not in_pairs):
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
