"""Which rows are totals, and what they show. Each comes with the number of rounds above it."""

from itertools import pairwise

from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Line, mostly, texts, turned, values
from mexican_train.sheets.labels import kind_of
from mexican_train.sheets.layout import Row
from mexican_train.sheets.sheet import Sheet
from mexican_train.wording.said import Said

_RISES_TO_TELL = 7  # with fewer, ordinary scores often rise by chance


def sort_rows(body: list[Row], account: Account) -> tuple[list[Row], list[tuple[Row, int]]]:
    """The rounds, and the totals."""
    rounds, totals = list[Row](), list[tuple[Row, int]]()
    has_numbers = any(row.number is not None for row in body)
    for row in body:
        label, own = "".join(texts(row.labels)[:1]), values(row.cells)
        has_digits = any(map(str.isdecimal, "".join(texts(row.cells))))
        above = [values(column) for column in turned([each.cells for each in rounds])]
        since = totals[-1][1] if totals else 0
        fits = [n in (sum(c), sum(c[since:])) for n, c in zip(own, above, strict=False) if n]
        is_sum = mostly(fits) and (has_numbers or (len(rounds) > 1 and all(fits)))
        is_doubtful = has_numbers or totals or _may_be_summary(own, above, label)
        if row.number is not None or account.was_told(row.line, "keep"):
            rounds.append(row)
        elif kind_of(label) == "total":
            totals.append((row, len(rounds)))
        elif kind_of(label) in ("notes", "aside") or not has_digits:
            account.leave_out(row.line, "out_not_round")
        elif is_sum or (has_numbers and rounds and own == values(rounds[-1].cells)):
            totals.append((row, len(rounds)))
            account.note("read_as_totals", place=row.cells[0].place)
        elif not is_doubtful or account.keeps(row.line, "ask_round", "is_a_round"):
            rounds.append(row)
    return rounds, totals


def _may_be_summary(own: list[int], above: list[list[int]], label: str) -> bool:
    """Whether a row with no number looks like totals, points behind, wins, places or averages."""
    if not above or len(above[0]) < 2:
        return False
    totals, rounds = [sum(column) for column in above], list(zip(*above, strict=True))
    results = [[total - min(totals) for total in totals], [each.count(0) for each in above]]
    near = [n == total > max(c) for n, total, c in zip(own, totals, above, strict=True)]
    nobody_won = min(own) > 0 and all(0 in each for each in rounds)
    is_mean = all(abs(n - total / len(rounds)) < 1 for n, total in zip(own, totals, strict=True))
    is_odd = label or is_mean or max(own) <= len(own) or min(own) > max(map(max, rounds))
    return own in results or 2 * sum(near) >= len(near) or (nobody_won and bool(is_odd))


def check(sheet: Sheet, lines: list[tuple[Line, int]], account: Account) -> None:
    """A line may add up the rounds from the start, or from the line before it."""
    for (_, since), (cells, until) in pairwise([([], 0), *lines]):
        for n, (name, cell) in enumerate(zip(sheet.players, cells, strict=True)):
            column = [row[n] or 0 for row in sheet.scores[: until or None]]
            total, text = sum(column), cell.text[:30]
            if text and cell.number not in (total, sum(column[since:])):
                account.note("wrong_total", place=cell.place, text=text, name=name, total=total)


def undo_running(sheet: Sheet, lines: list[tuple[Line, int]], start: str, account: Account) -> None:
    """Take the differences, if each round from the place `start` holds the totals so far."""
    written = values(lines[-1][0]) if lines else []
    played = [[n or 0 for n in row] for row in sheet.scores if any(row)]
    columns = [[0, *filter(None, column)] for column in zip(*played, strict=True)]
    latest, answer = [column[-1] for column in columns], account.chosen.get("scores")
    rises = [b - a for column in columns for a, b in pairwise(column[1:])]
    # Whoever goes out adds nothing: their running total repeats, or is written as a dash.
    has_gaps = any(a and not b for pair in pairwise(played) for a, b in zip(*pair, strict=True))
    is_telling = 0 in rises or (len(played) > 2 and (all(played[-1]) or len(rises) > 3))
    is_likely = (is_telling and not has_gaps) or len(rises) >= _RISES_TO_TELL
    is_open = sheet.totals not in (written, latest)
    if is_open and written == latest and not answer:
        account.note("read_as_running", place=start)
        answer = "running"
    elif is_open and is_likely and min(rises) >= 0:
        answers = {"running": Said("are_running"), "rounds": Said("are_not_running")}
        answer = account.ask("scores", Said("ask_running", place=start), answers)
    so_far = [0] * len(columns)
    for row in sheet.scores if answer == "running" else []:
        for n, now in enumerate(row):
            if now:
                row[n], so_far[n] = now - so_far[n], now
