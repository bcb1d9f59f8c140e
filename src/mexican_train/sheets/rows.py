"""Which rows of a sheet are rounds, which are totals, and where another game begins."""

import re
from itertools import pairwise
from typing import NamedTuple

from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Grid, Line
from mexican_train.sheets.labels import kind_of, round_numbers
from mexican_train.sheets.layout import mostly, texts, turned, values


class Row(NamedTuple):
    line: Line
    labels: Line
    cells: Line  # those that may be scores
    number: int | None  # of its round, if its labels give one


def games_in(table: Grid, roles: list[str]) -> list[list[Row]]:
    """Each game's rows, names first. A game beside another has its own column of labels."""
    cuts, games = [0], []
    for x, role in enumerate(roles):
        if role == "label" and roles[cuts[-1] : x].count("score") > 1 < roles[x:].count("score"):
            cuts.append(x)
    for start, end in pairwise([*cuts, len(roles)]):
        heading, *body = rows_of([line[start:end] for line in table], roles[start:end])
        games.append([heading])
        names, seen = None, list[int]()
        for row in body:  # a game below another starts its rounds again, or has other names
            words = texts([cell for cell in row.cells if cell.number is None])
            if row.number is None and len({*words}) == len(texts(row.cells)) > 1:
                names = row if texts(row.labels) in ([], texts(heading.labels)) else None
            elif any(values(row.cells)) and (row.number is not None or not seen):
                is_new = names and not (seen and texts(names.cells) == texts(games[-1][0].cells))
                turns_back = len(seen) > 5 and abs((row.number or 0) - seen[-1]) <= 1
                if (is_new and games[-1][2:]) or (row.number in seen and not turns_back):
                    games, seen = [*games, [names or games[-1][0]]], []
                names, seen = None, seen if row.number is None else [*seen, row.number]
            games[-1].append(row)
    return games


def rows_of(table: Grid, roles: list[str]) -> list[Row]:
    """Rounds are numbered by the column of labels that tells most of them apart."""
    labels, cells = (
        [[cell for cell, its in zip(line, roles, strict=True) if its == role] for line in table]
        for role in ("label", "score")
    )
    columns = [round_numbers([cell.text for cell in column]) for column in turned(labels)]
    numbers = max(columns, key=lambda each: len({*each} - {None}), default=[None] * len(table))
    return list(map(Row, table, labels, cells, numbers))


def sort_rows(body: list[Row], account: Account) -> tuple[list[Row], list[tuple[Row, int]]]:
    """The rounds, and each line of totals with the number of rounds above it."""
    rounds: list[Row] = []
    totals: list[tuple[Row, int]] = []
    has_numbers = any(row.number is not None for row in body)
    for row in body:
        label, own = "".join(texts(row.labels)[:1]), values(row.cells)
        written = "".join(texts(row.cells))
        above = [values(column) for column in turned([each.cells for each in rounds])]
        since = totals[-1][1] if totals else 0
        fits = [n in (sum(c), sum(c[since:])) for n, c in zip(own, above, strict=False) if n]
        is_sum = mostly(fits) and (has_numbers or (len(rounds) > 1 and all(fits)))
        is_doubtful = has_numbers or totals or _may_be_summary(own, above, label)
        if row.number is not None or account.was_told(row.line, "keep"):
            rounds.append(row)
        elif kind_of(label) == "total":
            totals.append((row, len(rounds)))
        elif kind_of(label) in ("notes", "aside") or not re.search(r"\d", written):
            account.leave_out(row.line, "it is not a round")
        elif is_sum or (has_numbers and rounds and own == values(rounds[-1].cells)):
            totals.append((row, len(rounds)))
            account.notices.append(f"The line with cell {row.cells[0].place} was read as totals.")
        elif not is_doubtful or account.keeps(row.line, "a round", "is it a round or a total?"):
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
