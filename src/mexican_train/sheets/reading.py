"""Reading score sheets as people keep them. docs/sheets.md says what is understood."""

import re
from itertools import pairwise

from mexican_train.game.tiles import HIGHEST_NUMBER
from mexican_train.sheets import labels, totals
from mexican_train.sheets.cells import Cell, Grid, read_cells
from mexican_train.sheets.columns import Columns, sort_columns
from mexican_train.sheets.layout import find_table, is_export
from mexican_train.sheets.points import number_in, score_in
from mexican_train.sheets.sheet import MAX_ROUNDS, Sheet
from mexican_train.sheets.totals import TotalLine


def read_sheet(data: bytes) -> Sheet:
    """The sheet in a CSV, TSV or XLSX file."""
    grid, notices = read_cells(data)
    heading, *body = find_table(grid)
    body = [row for row in body if _texts(row) != _texts(heading)]  # repeated on a new page
    columns = sort_columns(heading, body, notices)
    sheet = Sheet([heading[x].text for x in columns.players], [], [], notices)
    rounds, total_lines = _read_rows(sheet, body, columns)
    if rounds:
        totals.undo_running(sheet, total_lines, rounds[0][columns.players[0]])
    if not is_export(heading):
        _clear_unplayed(sheet, rounds)
    for line in total_lines:
        totals.check(sheet, line)
    sheet.engines.extend(_engines(heading, rounds, columns.margin))
    return sheet


def _texts(cells: list[Cell]) -> list[str]:
    return [cell.text for cell in cells if cell.text]


def _read_rows(sheet: Sheet, body: Grid, columns: Columns) -> tuple[Grid, list[TotalLine]]:
    """Put the scores on `sheet`. Gives the rows that they came from, and the lines of totals."""
    has_labels = any(labels.names_a_round(row[x].text) for row in body for x in columns.margin)
    rounds: Grid = []
    total_lines, bare_totals, subtotalled = [], [], 0
    for row in body:
        cells = [row[x] for x in columns.players]
        words = _texts([row[x] for x in columns.margin])
        label = words[0] if words else ""
        is_round = any(map(labels.names_a_round, words))
        may_be_totals = not is_round and len(rounds) > (0 if has_labels and not label else 1)
        if labels.TOTAL.fullmatch(label):
            total_lines.append(TotalLine(cells, len(rounds), since=0))
        elif labels.SUBTOTAL.fullmatch(label):
            total_lines.append(TotalLine(cells, len(rounds), since=subtotalled))
            subtotalled = len(rounds)
        elif labels.is_aside(label) or not (is_round or _texts(cells)):
            continue
        elif may_be_totals and list(map(number_in, cells)) == sheet.totals:
            total_lines.append(TotalLine(cells, len(rounds), since=0))
            bare_totals.append(cells[0].place)
        elif has_labels and not is_round and not re.search(r"\d", label):
            if any(number_in(cell) is not None for cell in cells):
                raise row[0].fault("is this a round or a total? Write its number, or Total")
            sheet.notices.append(
                f"The line with cell {row[0].place} has no scores and was left out."
            )
        elif len(rounds) == MAX_ROUNDS:
            raise row[0].fault(f"too many rounds: the limit is {MAX_ROUNDS}")
        else:
            rounds.append(row)
            sheet.scores.append(_scores(sheet, cells))
    if bare_totals:
        more = " So were the others like it." if bare_totals[1:] else ""
        sheet.notices.append(
            f"The line with cell {bare_totals[0]} was read as totals, not a round.{more}"
        )
    return rounds, total_lines


def _scores(sheet: Sheet, cells: list[Cell]) -> list[int | None]:
    scores = [score_in(cell) for cell in cells]
    if any(points is not None for points in scores):
        sheet.notices.extend(
            f"Cell {cell.place} is empty: it counts as 0 for {name}."
            for name, cell in zip(sheet.players, cells, strict=True)
            if not cell.text
        )
    return scores


def _clear_unplayed(sheet: Sheet, rounds: Grid) -> None:
    """A form's formulas show 0 for everyone in the rounds still to come."""
    played = max((y + 1 for y, row in enumerate(sheet.scores) if any(row)), default=0)
    if played and any(0 in row for row in sheet.scores[played:]):
        sheet.notices.append(
            f"Nobody has points from cell {rounds[played][0].place} on, "
            "so those rounds were read as not yet played."
        )
        sheet.scores[played:] = [[None] * len(row) for row in sheet.scores[played:]]


def _engines(heading: list[Cell], rounds: Grid, margin: list[int]) -> list[int | None]:
    for x in reversed(margin):
        if labels.is_aside(heading[x].text):
            continue
        engines = [labels.engine_in(row[x].text) for row in rounds]
        numbers = [number_in(row[x]) for row in rounds]
        counts_down = len(rounds) > 1 and all(
            a is not None and b is not None and a > b for a, b in pairwise(numbers)
        )
        if counts_down or labels.ENGINE.fullmatch(heading[x].text):
            engines = [
                number if number is not None and 0 <= number <= HIGHEST_NUMBER else engine
                for engine, number in zip(engines, numbers, strict=True)
            ]
        if any(engine is not None for engine in engines):
            return engines
    return [None] * len(rounds)
