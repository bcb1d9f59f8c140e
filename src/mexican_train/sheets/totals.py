"""A sheet's own totals: checking its lines of them, and undoing running ones."""

from itertools import pairwise

from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Cell, Line
from mexican_train.sheets.sheet import Sheet

_RISES_TO_TELL = 7  # with fewer, ordinary scores often rise by chance


def check(sheet: Sheet, lines: list[tuple[Line, int]]) -> None:
    """A line may add up the rounds from the start, or from the line before it."""
    for since, (cells, until) in zip([0, *(above for _, above in lines)], lines, strict=False):
        for n, (name, cell) in enumerate(zip(sheet.players, cells, strict=True)):
            column = [row[n] or 0 for row in sheet.scores[: until or None]]
            if cell.text and cell.number not in (sum(column), sum(column[since:])):
                says = f"Cell {cell.place} says {cell.text[:30]} for {name}"
                sheet.notices.append(f"{says}, but the rounds add up to {sum(column)}.")


def undo_running(sheet: Sheet, written: list[int], first: Cell, account: Account) -> None:
    """Take the differences, if each round holds the totals so far. `written` is the Total line."""
    played = [[n or 0 for n in row] for row in sheet.scores if any(row)]
    columns = [[0, *filter(None, column)] for column in zip(*played, strict=True)]
    latest, answer = [column[-1] for column in columns], account.chosen.get("scores")
    steps = [b - a for column in columns for a, b in pairwise(column[1:])]
    # Whoever goes out adds nothing: their running total repeats, or is written as a dash.
    has_gaps = any(a and not b for pair in pairwise(played) for a, b in zip(*pair, strict=True))
    is_telling = not has_gaps and (0 in steps or (played[2:] and (all(played[-1]) or steps[3:])))
    is_open = sheet.totals not in (written, latest)
    if is_open and written == latest and not answer:
        sheet.notices.append(f"From cell {first.place} on are running totals, as the total agrees.")
        answer = "running"
    elif is_open and min(steps) >= 0 and (is_telling or len(steps) >= _RISES_TO_TELL):
        text = f"cell {first.place}: the scores never fall. Are they running totals?"
        answer = account.ask("scores", text, {"running": "yes", "rounds": "no, add them up"})
    so_far = [0] * len(columns)
    for row in sheet.scores if answer == "running" else []:
        for n, now in enumerate(row):
            if now:
                row[n], so_far[n] = now - so_far[n], now
