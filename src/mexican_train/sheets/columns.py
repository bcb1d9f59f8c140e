"""Which columns of a sheet say what round it is, and which are players.

A heading such as Sum, Domino or Ronda may be someone's name, so what is below it decides.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple

from mexican_train.game.tiles import HIGHEST_NUMBER
from mexican_train.sheets import labels
from mexican_train.sheets.cells import Cell, Grid
from mexican_train.sheets.layout import is_export
from mexican_train.sheets.points import is_score, number_in
from mexican_train.sheets.sheet import MAX_PLAYERS, quote


class Columns(NamedTuple):
    margin: list[int]  # round numbers and engines
    players: list[int]


def sort_columns(heading: list[Cell], body: Grid, notices: list[str]) -> Columns:
    rounds = [row for row in body if not _is_summary(row[0].text)]
    columns = [[row[x] for row in rounds] for x in range(len(heading))]
    found = Columns([0, 1] if is_export(heading) else [], [])
    for x in range(len(found.margin), len(heading)):
        title, cells = heading[x], columns[x]
        if title.is_literal:
            found.players.append(x)
        elif _holds_labels(title, cells, notices, is_first=x == 0):
            found.margin.append(x)
        elif x - 1 in found.players and _runs_beside(title, cells, heading[x - 1], columns[x - 1]):
            continue
        elif not title.text:
            if any(number_in(row[x]) is not None for row in body):
                raise title.fault("these scores have no player's name")
        elif not labels.is_heading(title.text):
            _check_player(title, cells, may_be_a_number=is_export(heading))
            found.players.append(x)
        elif _holds_scores(title, cells, _others(heading, columns, x, found.margin)):
            notices.append(
                f"Cell {title.place}: {quote(title.text)} was read as a player. "
                "If it isn't one, head it Notes."
            )
            found.players.append(x)
    _check_names([heading[x] for x in found.players], heading[0])
    return found


def _is_summary(label: str) -> bool:
    return labels.is_total(label) or labels.is_aside(label)


def _numbers(cells: list[Cell]) -> list[int]:
    return [number for cell in cells if (number := number_in(cell)) is not None]


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _holds_labels(title: Cell, cells: list[Cell], notices: list[str], *, is_first: bool) -> bool:
    if title.text.lower() in ("round", "engine", "double"):
        return True
    numbers = _numbers(cells)
    steps = [b - a for a, b in pairwise(numbers)]
    if labels.heads_labels(title.text):
        may_be_engines = len(set(numbers)) == len(numbers) and all(
            0 <= number <= HIGHEST_NUMBER for number in numbers
        )
        fits = (
            not steps
            or _mostly([abs(step) <= 1 for step in steps])
            or (may_be_engines and (is_first or bool(labels.ENGINE.fullmatch(title.text))))
        )
        if fits and numbers and not is_first:
            notices.append(_read_as_rounds(title))
        return fits
    if not is_first:
        return False
    if not title.text or any(
        number_in(cell) is None and labels.names_a_round(cell.text) for cell in cells
    ):
        return True
    if labels.is_heading(title.text):
        return not _mostly([is_score(cell) for cell in cells if cell.text])
    if set(steps) not in ({1}, {-1}):
        return False
    if len(numbers) < 3:
        raise title.fault(f"is {quote(title.text)} a player? Add a column headed Round")
    notices.append(_read_as_rounds(title))
    return True


def _read_as_rounds(title: Cell) -> str:
    return f"Cell {title.place}: {quote(title.text)} was read as rounds, not a name."


def _runs_beside(title: Cell, cells: list[Cell], name: Cell, scores: list[Cell]) -> bool:
    """Whether a column is the running total of the player on its left."""
    rest = title.text.replace(name.text, "").removeprefix("'s").strip(" -()")
    if rest and not labels.is_total(rest):
        return False
    so_far = accumulate(number_in(cell) or 0 for cell in scores)
    pairs = [(number_in(cell), total) for cell, total in zip(cells, so_far, strict=True)]
    is_theirs = bool(rest) and rest != title.text  # as in "Ann total"
    return is_theirs or _mostly([each == total for each, total in pairs if each is not None])


def _others(heading: list[Cell], columns: Grid, skipped: int, margin: list[int]) -> Grid:
    """The columns that are plainly players."""
    return [
        columns[x]
        for x, title in enumerate(heading)
        if x != skipped and x not in margin
        if title.is_literal or (title.text and not labels.is_heading(title.text))
    ]


def _holds_scores(title: Cell, cells: list[Cell], others: Grid) -> bool:
    """Whether a column is not what its heading says, but someone's scores."""
    if labels.NOTES.fullmatch(title.text):
        return False
    if not _mostly([is_score(cell) for cell in cells if cell.text]):
        return False
    if labels.heads_labels(title.text):
        return True
    sums = [sum(number_in(column[y]) or 0 for column in others) for y in range(len(cells))]
    rows = zip(map(number_in, cells), sums, accumulate(sums), strict=True)
    written = [(number, total, so_far) for number, total, so_far in rows if number is not None]
    if labels.is_total(title.text):
        fits = [number in (total, so_far) for number, total, so_far in written]
    else:  # a rank, or an average
        fits = [
            1 <= number <= len(others) or abs(number * len(others) - total) <= len(others)
            for number, total, _ in written
        ]
    return bool(fits) and not _mostly(fits)


def _check_player(title: Cell, cells: list[Cell], *, may_be_a_number: bool) -> None:
    is_number = number_in(title) is not None or labels.engine_in(title.text) is not None
    if is_number and not may_be_a_number:
        raise title.fault(f"expected a player's name, not {quote(title.text)}")
    entries = [cell for cell in cells if cell.text]
    if entries and all(cell.text[0].isalpha() and not is_score(cell) for cell in entries):
        raise title.fault(f"{quote(title.text)} has words, not scores: head it Notes")


def _check_names(names: list[Cell], corner: Cell) -> None:
    for number, name in enumerate(names):
        if any(name.text == earlier.text for earlier in names[:number]):
            raise name.fault(f"two players are called {quote(name.text)}: rename one")
    if not 2 <= len(names) <= MAX_PLAYERS:
        raise corner.fault(f"a sheet has 2 to {MAX_PLAYERS} players, not {len(names)}")
