"""Reading score sheets as people keep them. docs/sheets.md says what is understood."""

import re
from itertools import pairwise

from mexican_train.game.errors import MexicanTrainError
from mexican_train.scorepad import labels
from mexican_train.scorepad.cells import Cell, Grid, read_cells
from mexican_train.scorepad.layout import fault, find_table, number_in
from mexican_train.scorepad.sheet import MAX_PLAYERS, MAX_ROUNDS, Sheet, add_up, plain, quote


def read_sheet(data: bytes) -> Sheet:
    """The sheet in a CSV, TSV or XLSX file."""
    grid, notices = read_cells(data)
    heading, *body = find_table(grid)
    body = [row for row in body if _texts(row) != _texts(heading)]  # repeated on a new page
    margin = _label_columns(heading, body, notices)
    seats = _player_columns(heading, body, margin)
    sheet = Sheet([heading[x].text for x in seats], [], [], notices)
    has_labels = any(labels.names_a_round(cell.text) for row in body for cell in row[:margin])
    rounds: Grid = []
    subtotalled = 0
    for row in body:
        cells, words = [row[x] for x in seats], _texts(row[:margin])
        label = words[0] if words else ""
        is_round = any(map(labels.names_a_round, words))
        if labels.TOTAL.fullmatch(label):
            _check_totals(sheet, cells, since=0)
        elif labels.SUBTOTAL.fullmatch(label):
            _check_totals(sheet, cells, since=subtotalled)
            subtotalled = len(rounds)
        elif labels.ASIDE.fullmatch(label) or not (is_round or _texts(cells)):
            continue
        elif not is_round and len(rounds) > 1 and list(map(number_in, cells)) == sheet.totals:
            notices.append(f"The line with cell {cells[0].place} was read as totals, not a round.")
        elif has_labels and not is_round and not re.search(r"\d", label):
            if any(number_in(cell) is not None for cell in cells):
                raise fault(row[0], "is this a round or a total? Write its number, or Total")
            notices.append(f"The line with cell {row[0].place} has no scores and was left out.")
        elif len(rounds) == MAX_ROUNDS:
            raise fault(row[0], f"too many rounds: the limit is {MAX_ROUNDS}")
        else:
            rounds.append(row)
            sheet.scores.append(_scores(sheet, cells))
    sheet.engines.extend(_engines(heading[:margin], rounds))
    return sheet


def _texts(cells: list[Cell]) -> list[str]:
    return [cell.text for cell in cells if cell.text]


def _label_columns(heading: list[Cell], body: Grid, notices: list[str]) -> int:
    """How many columns on the left say which round it is."""
    count = next(
        (
            x
            for x, cell in enumerate(heading)
            if cell.is_literal or ((cell.text or x) and not labels.is_heading(cell.text))
        ),
        len(heading),
    )
    if count:
        return count
    first = [row[0] for row in body if row[0].text]
    if any(number_in(cell) is None and labels.names_a_round(cell.text) for cell in first):
        return 1
    numbers = [number for cell in first if (number := number_in(cell)) is not None]
    if {b - a for a, b in pairwise(numbers)} in ({1}, {-1}):
        corner = heading[0]
        if len(numbers) < 3:
            raise fault(corner, f"is {quote(corner.text)} a player? Add a column headed Round")
        notices.append(f"Cell {corner.place}: {quote(corner.text)} was read as rounds, not a name.")
        return 1
    return 0


def _player_columns(heading: list[Cell], body: Grid, margin: int) -> list[int]:
    seats: dict[str, int] = {}
    for x, cell in enumerate(heading[margin:], margin):
        if not cell.text:
            if any(number_in(row[x]) is not None for row in body):
                raise fault(cell, "these scores have no player's name")
        elif cell.is_literal or not labels.is_heading(cell.text):
            if not cell.is_literal and (
                number_in(cell) is not None or labels.engine_in(cell.text) is not None
            ):
                raise fault(cell, f"expected a player's name, not {quote(cell.text)}")
            if cell.text in seats:
                raise fault(cell, f"two players are called {quote(cell.text)}: rename one")
            if body and not any(number_in(row[x]) is not None for row in body):
                entries = _texts([row[x] for row in body])
                if entries and all(entry[0].isalpha() for entry in entries):
                    raise fault(cell, f"{quote(cell.text)} has words, not scores: head it Notes")
            seats[cell.text] = x
    if not 2 <= len(seats) <= MAX_PLAYERS:
        raise fault(heading[0], f"a sheet has 2 to {MAX_PLAYERS} players, not {len(seats)}")
    return list(seats.values())


def _scores(sheet: Sheet, cells: list[Cell]) -> list[int | None]:
    scores = [_score(cell) for cell in cells]
    if any(points is not None for points in scores):
        sheet.notices.extend(
            f"Cell {cell.place} is empty: it counts as 0 for {name}."
            for name, cell in zip(sheet.players, cells, strict=True)
            if not cell.text
        )
    return scores


def _score(cell: Cell) -> int | None:
    if not cell.text:
        return None
    if not plain(cell.text).strip("-"):
        return 0
    if cell.text.startswith("=") and re.search(r"[A-Za-z*/(]", cell.text):
        raise fault(
            cell,
            f"the formula {quote(cell.text)} has no saved value: "
            "open the file in a spreadsheet and save it again",
        )
    try:
        return add_up(cell.text)
    except MexicanTrainError as error:
        raise fault(cell, str(error)) from error


def _check_totals(sheet: Sheet, cells: list[Cell], since: int) -> None:
    """A subtotal may count from the start, or from the subtotal before."""
    for n, (name, cell) in enumerate(zip(sheet.players, cells, strict=True)):
        total, part = (sum(row[n] or 0 for row in sheet.scores[start:]) for start in (0, since))
        if (written := number_in(cell)) not in (None, total, part):
            sheet.notices.append(
                f"Cell {cell.place} says {written} for {name}, but the rounds add up to {total}."
            )


def _engines(headings: list[Cell], rounds: Grid) -> list[int | None]:
    for x, heading in reversed(list(enumerate(headings))):
        if labels.ASIDE.fullmatch(heading.text):
            continue
        engines = [labels.engine_in(row[x].text) for row in rounds]
        numbers = [number_in(row[x]) for row in rounds]
        counts_down = len(rounds) > 1 and all(
            a is not None and b is not None and a > b for a, b in pairwise(numbers)
        )
        if counts_down or labels.ENGINE.fullmatch(heading.text):
            engines = [
                number if number is not None and 0 <= number <= 18 else engine
                for engine, number in zip(engines, numbers, strict=True)
            ]
        if any(engine is not None for engine in engines):
            return engines
    return [None] * len(rounds)
