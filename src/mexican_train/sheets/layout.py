"""Finding the table on a sheet, and turning it so that each player has a column."""

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Grid, Line
from mexican_train.sheets.labels import kind_of, round_numbers


def texts(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def values(line: Line) -> list[int]:
    return [cell.number or 0 for cell in line]


def turned(grid: Grid) -> Grid:
    return [list(line) for line in zip(*grid, strict=True)]


def mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def is_wordy(line: Line) -> bool:
    return mostly([cell.number is None for cell in line if cell.text])


def find_table(grid: Grid, account: Account) -> Grid:
    """The row of names and all below it, with a row for each round."""
    top = _heading_row(grid)
    heading, above = grid[top], grid[top - 1] if top else []
    if len(set(texts(heading))) < len(texts(heading)) and texts(above[1:])[1:]:
        # Each name stands over words that repeat, such as Score and Total.
        heading = [up if x and up.text else heading[x] for x, up in enumerate(above)]
    columns = [line for line in turned([heading, *grid[top + 1 :]]) if texts(line)]
    side = next((line for line in columns if is_wordy(line[1:])), columns[0])
    rows, sideways = turned(columns), [side, *(line for line in columns if line is not side)]
    across = _lists_rounds(rows[0][1:])
    down = _lists_rounds(columns[0][1:]) or not is_wordy(columns[0][1:])
    # Failing labels and headings, a round is a line on which just one player has nothing.
    lean = _share_won(sideways) - _share_won(rows)
    if "players" in account.chosen:
        return sideways if account.chosen["players"] == "rows" else rows
    if across != down:
        return sideways if across else rows
    if kind_of(side[0].text) == "player" or kind_of(rows[0][0].text):
        return sideways if kind_of(side[0].text) == "player" else rows
    if abs(lean) > 0.4:
        return sideways if lean > 0 else rows
    text = f"cell {side[0].place}: where are the players' names?"
    answers = {"columns": "along the top", "rows": "down the side"}
    return sideways if account.ask("players", text, answers) == "rows" else rows


def _heading_row(grid: Grid) -> int:
    """The first row that spans the scores, with no row of names below. The rest are titles."""
    numbers = [{x for x, cell in enumerate(row) if cell.number is not None} for row in grid]
    scored = set().union(*(row for row in numbers if len(row) > 1))
    for y, (row, below) in enumerate(zip(grid, [*grid[1:], []], strict=False)):
        headed = sum(bool(row[x].text) for x in scored)
        spans = len(texts(row)) > 1 and headed >= max(len(scored) // 2, min(2, len(scored) - 1))
        names = [c for c in below[1:] if c.number is None and any(map(str.isalpha, c.text))]
        is_title = len(names) >= max(2, len(texts(row)) - 1) and not _lists_rounds(below[:1])
        if spans and (not is_title or kind_of(row[0].text) == "round"):
            return y
    raise MexicanTrainError("no scores found: a sheet needs a row of names and a row per round")


def _lists_rounds(line: Line) -> bool:
    words = texts([cell for cell in line if not cell.is_literal and not kind_of(cell.text)])
    return 2 * sum(number is not None for number in round_numbers(words)) >= max(1, len(words))


def _share_won(table: Grid) -> float:
    wins = [[cell.number for cell in line[1:]].count(0) == 1 for line in table[1:]]
    return sum(wins) / max(1, len(wins))
