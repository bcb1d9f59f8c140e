"""Knowing a sheet that `writing` made, and what it carries beside the scores."""

import json
import re
from dataclasses import replace

from mexican_train.game.rules import Rules
from mexican_train.sheets.cells import Grid, Line
from mexican_train.sheets.sheet import Sheet

_ENGINE = re.compile(r"(?:Double \d+)? ?(?:\(players? [\d, ]+ away\))?")


def is_ours(table: Grid) -> bool:
    corners = [cell.text for cell in (*table[0][:2], table[-1][0])]
    is_plain = corners == ["Round", "Engine", "Total"] and all(c.text for c in table[-1][2:])
    return is_plain and all(_ENGINE.fullmatch(row[1].text) for row in table[1:-1])


def with_rules(sheet: Sheet, names: Line, labels: Grid) -> Sheet:
    cell = next((c for row in labels for c in row if c.text.startswith("Rules: {")), None)
    if cell is None:
        return sheet
    try:
        rules = Rules.from_dict(json.loads(cell.text.removeprefix("Rules: ")))
    except ValueError as error:
        raise cell.fault(f"can't read these rules ({error}): mend or empty the cell") from error
    # Players are numbered by their columns, so leaving one out doesn't renumber the rest.
    seats = {str(ord(name.column[-1]) - ord(cell.column[-1])): n for n, name in enumerate(names)}
    listed = [re.findall(r"\d+", row[-1].text.partition("(player")[2]) for row in labels]
    away = {(y, seats[each]) for y, row in enumerate(listed) for each in row if each in seats}
    return replace(sheet, rules=rules, away=frozenset(away))
