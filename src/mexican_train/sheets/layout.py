"""Narrowing a file down to a tab, a table with a column for each player, and a game."""

from itertools import pairwise
from typing import NamedTuple

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Grid, Line, is_wordy, texts, turned, values
from mexican_train.sheets.labels import kind_of, round_numbers
from mexican_train.sheets.sheet import quote
from mexican_train.wording.said import Said


class Row(NamedTuple):
    line: Line
    labels: Line
    cells: Line  # those that may be scores
    number: int | None  # of its round, if its labels give one


def pick_tab(tabs: dict[str, Grid], account: Account) -> Grid:
    titles = [title for title, grid in tabs.items() if grid]
    with_scores = [it for it in titles if any(sum(map(bool, values(row))) > 1 for row in tabs[it])]
    answers = {str(n): title for n, title in enumerate(with_scores or titles[:1], 1)}
    answer = account.ask("tab", Said("ask_tab"), answers) if len(answers) > 1 else "1"
    account.notices += [Said("out_tab", text=quote(it)) for it in titles if it != answers[answer]]
    return tabs[answers[answer]] if answers else []


def find_table(grid: Grid, account: Account) -> Grid:
    """The row of names and all below it, with a row for each round."""
    top = _heading_row(grid)
    heading, above = grid[top], grid[top - 1] if top else []
    if len(set(texts(heading))) < len(texts(heading)) and len(texts(above[1:])) > 1:
        # Each name stands over words that repeat, such as Score and Total.
        heading = [up if x and up.text else heading[x] for x, up in enumerate(above)]
    columns = [line for line in turned([heading, *grid[top + 1 :]]) if texts(line)]
    side = next((line for line in columns if is_wordy(line[1:])), columns[0])
    upright, sideways = turned(columns), [side, *(line for line in columns if line is not side)]
    rounds_across = _lists_rounds(upright[0][1:])
    rounds_down = _lists_rounds(columns[0][1:]) or not is_wordy(columns[0][1:])
    if "players" in account.chosen:
        return sideways if account.chosen["players"] == "rows" else upright
    if rounds_across != rounds_down:
        return sideways if rounds_across else upright
    if kind_of(side[0].text) == "player" or kind_of(upright[0][0].text):
        return sideways if kind_of(side[0].text) == "player" else upright
    if abs(lean := _share_won(sideways) - _share_won(upright)) > 0.4:
        return sideways if lean > 0 else upright
    answers = {"columns": Said("names_on_top"), "rows": Said("names_at_side")}
    question = Said("ask_names", place=side[0].place)
    return sideways if account.ask("players", question, answers) == "rows" else upright


def _heading_row(grid: Grid) -> int:
    """The first row that spans the scores, with no row of names below. The rest are titles."""
    numbers = [{x for x, cell in enumerate(row) if cell.number is not None} for row in grid]
    scored = set().union(*(row for row in numbers if len(row) > 1))
    for y, (row, below) in enumerate(zip(grid, [*grid[1:], []], strict=False)):
        headed = sum(bool(row[x].text) for x in scored)
        spans = len(texts(row)) > 1 and headed >= max(len(scored) // 2, min(2, len(scored) - 1))
        names = [c for c in below[1:] if c.number is None and any(map(str.isalpha, c.text))]
        is_title = len(names) >= max(2, len(texts(row)) - 1) and not _lists_rounds(below[:1])
        are_dealers = _lists_rounds(row[1:]) and set(texts(names)) <= {it[0].text for it in grid}
        if spans and (not is_title or are_dealers or kind_of(row[0].text) == "round"):
            return y
    raise MexicanTrainError("no_scores_found")


def _lists_rounds(line: Line) -> bool:
    words = texts([cell for cell in line if not cell.is_literal and not kind_of(cell.text)])
    return 2 * sum(number is not None for number in round_numbers(words)) >= max(1, len(words))


def _share_won(table: Grid) -> float:
    """Failing labels and headings, a round is a line on which just one player has nothing."""
    wins = [[cell.number for cell in line[1:]].count(0) == 1 for line in table[1:]]
    return sum(wins) / max(1, len(wins))


def pick_game(table: Grid, roles: list[str], account: Account) -> list[Row]:
    """One game's rows, names first. A game beside another has its own column of labels."""
    cuts, games = [0], []
    for x, role in enumerate(roles):
        if role == "label" and roles[cuts[-1] : x].count("score") > 1 < roles[x:].count("score"):
            cuts.append(x)
    for start, end in pairwise([*cuts, len(roles)]):
        games += _games_down(*_rows([line[start:end] for line in table], roles[start:end]))
    if len(games) == 1:
        return games[0]
    starts = [game[:2][-1].line[0].place for game in games]
    answers = {str(n): Said("game_from", number=n, place=at) for n, at in enumerate(starts, 1)}
    answers["all"] = Said("one_game")
    answer = account.ask("game", Said("ask_game", place=starts[1]), answers)
    return _rows(table, roles) if answer == "all" else games[int(answer) - 1]


def _games_down(heading: Row, *body: Row) -> list[list[Row]]:
    """A game below another starts its rounds again, or has a row of other `names`."""
    games, names, seen = [[heading]], None, list[int]()
    for row in body:
        words = texts([cell for cell in row.cells if cell.number is None])
        if row.number is None and len(set(words)) == len(texts(row.cells)) > 1:
            names = row if texts(row.labels) in ([], texts(heading.labels)) else None
        elif any(values(row.cells)) and (row.number is not None or not seen):
            has_new_names = names and not (seen and texts(names.cells) == texts(games[-1][0].cells))
            turns_back = len(seen) > 5 and abs((row.number or 0) - seen[-1]) <= 1
            if (has_new_names and len(games[-1]) > 2) or (row.number in seen and not turns_back):
                games, seen = [*games, [names or games[-1][0]]], []
            names, seen = None, seen if row.number is None else [*seen, row.number]
        games[-1].append(row)
    return games


def _rows(table: Grid, roles: list[str]) -> list[Row]:
    """Rounds are numbered by the column of labels that tells most of them apart."""
    labels = [[line[x] for x, role in enumerate(roles) if role == "label"] for line in table]
    cells = [[line[x] for x, role in enumerate(roles) if role == "score"] for line in table]
    columns = [round_numbers([cell.text for cell in column]) for column in turned(labels)]
    numbers = max(columns, key=lambda each: len({*each} - {None}), default=[None] * len(table))
    return list(map(Row, table, labels, cells, numbers))
