"""Reading score sheets as people keep them. docs/sheets.md says what is understood."""

from collections.abc import Iterable
from itertools import pairwise

from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.tiles import HIGHEST_NUMBER
from mexican_train.sheets import exports, totals
from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Cell, Grid, Line, read_tabs
from mexican_train.sheets.columns import is_player, role_of
from mexican_train.sheets.labels import engine_in, kind_of, round_numbers
from mexican_train.sheets.layout import find_table, texts, turned, values
from mexican_train.sheets.points import points_in
from mexican_train.sheets.rows import Row, games_in, rows_of, sort_rows
from mexican_train.sheets.sheet import MAX_PLAYERS, MAX_ROUNDS, Sheet, quote


def read_sheet(data: bytes, choices: Iterable[str] = ()) -> Sheet:
    """The sheet in a CSV, TSV or XLSX file. `choices` answer its questions, as in E=drop."""
    return understand(data, Account(choices))


def understand(data: bytes, account: Account) -> Sheet:
    account.grid = grid = _pick_tab(read_tabs(data), account)
    dropped = {key for key, answer in account.chosen.items() if answer == "drop"}
    kept = [[cell for cell in row if dropped.isdisjoint((cell.row, cell.column))] for row in grid]
    table = find_table([row for row in kept if row], account)
    roles, is_ours = list[str](), exports.is_ours(table)
    for x, line in enumerate(turned(table)):
        before = dict(zip((cell.text for cell in table[0]), roles, strict=False))
        roles.append("score" if is_ours and x > 1 else role_of(line, account, before))
    games = games_in(table, roles)
    game = games[0]
    if games[1:]:
        starts = [each[:2][-1].line[0].place for each in games]
        answers = {str(n): f"game {n}, from {place}" for n, place in enumerate(starts, 1)}
        text = f"cell {starts[1]}: another game seems to start here. Which do you want?"
        answer = account.ask("game", text, answers | {"all": "it is all one game"})
        game = rows_of(table, roles) if answer == "all" else games[int(answer) - 1]
    sheet = _read_game(game[0], game[1:], account, is_ours=is_ours)
    for line in [each for each in turned(grid) if account.was_told(each, "drop")] + grid:
        account.leave_out(line, "it is no part of the scores")
    return sheet


def _pick_tab(tabs: dict[str, Grid], account: Account) -> Grid:
    titles = [title for title, grid in tabs.items() if grid]
    likely = [t for t in titles if any(sum(map(bool, values(row))) > 1 for row in tabs[t])]
    answers, answer = {str(n): title for n, title in enumerate(likely or titles[:1], 1)}, "1"
    if likely[1:]:
        answer = account.ask("tab", "several tabs have scores. Which do you want?", answers)
    account.notices += [f"Left out the tab {quote(t)}." for t in titles if t != answers[answer]]
    return tabs[answers[answer]] if answers else []


def _read_game(heading: Row, body: list[Row], account: Account, *, is_ours: bool) -> Sheet:
    rounds, sums = sort_rows(body, account)
    if len(rounds) > MAX_ROUNDS:
        raise rounds[MAX_ROUNDS].line[0].fault(f"too many rounds: the limit is {MAX_ROUNDS}")
    played = [row for row in rounds if any(values(row.cells))]
    last = sums[-1][0].cells if sums else []
    columns, seats = turned([row.cells for row in (heading, *played)]), list[int]()
    for x, column in enumerate(columns):
        is_sure = column[0].is_literal or (is_ours and kind_of(column[0].text) != "total")
        is_odd = len(texts(last)) > 1 and not last[x].text  # others have a total
        left, right = [columns[n] for n in seats], columns[x + 1 :]
        is_sure |= account.was_told(column, "keep") or len(seats) > MAX_PLAYERS
        if is_sure or is_player(column, left, right, account, is_odd=is_odd):
            seats.append(x)
    names, *grid = [[row.cells[x] for x in seats] for row in (heading, *rounds)]
    lines = [([row.cells[x] for x in seats], above) for row, above in sums]
    account.mark("name", names)
    account.mark("score", (cell for line in grid for cell in line))
    account.mark("total", (cell for line, _ in lines for cell in line))
    labelled = [*rounds, *(row for row, _ in sums), heading]
    account.mark("label", (cell for row in labelled for cell in row.labels))
    for column in turned([row.line for row in (heading, *rounds)]):
        account.leave_out(column, "it is not a player")
    _check_names(names, heading.line[0], may_be_numbers=is_ours)
    scores = [[_score(cell) for cell in line] for line in grid]
    sheet = Sheet(texts(names), _engines(heading, rounds), scores, account.notices)
    if played and not is_ours:
        for y in range(rounds.index(played[-1]) + 1, len(rounds)):
            if 0 in scores[y]:  # a form's formulas show 0 in the rounds still to come
                sheet.notices.append(f"The round at {grid[y][0].place} was read as not yet played.")
            scores[y] = [None] * len(seats)
        totals.undo_running(sheet, values(lines[-1][0] if lines else []), grid[0][0], account)
    for line, points in zip(grid, scores, strict=True):
        for cell, name in zip(line, sheet.players, strict=True):
            if not cell.text and {*points} != {None}:
                sheet.notices.append(f"Cell {cell.place} is empty: it counts as 0 for {name}.")
    totals.check(sheet, lines)
    return exports.with_rules(sheet, names, [row.labels for row in labelled])


def _score(cell: Cell) -> int | None:
    try:
        return points_in(cell.text) if cell.text else None
    except MexicanTrainError as error:
        raise cell.fault(str(error)) from error


def _check_names(names: Line, corner: Cell, *, may_be_numbers: bool) -> None:
    for n, name in enumerate(names):
        is_number = name.number is not None or engine_in(name.text) is not None
        if not name.text or (is_number and not (may_be_numbers or name.is_literal)):
            raise name.fault(f"expected a player's name, not {quote(name.text)}")
        if name.text in texts(names[:n]):
            raise name.fault(f"two players are called {quote(name.text)}: rename or drop one")
    if not 2 <= len(names) <= MAX_PLAYERS:
        raise corner.fault(f"a sheet has 2 to {MAX_PLAYERS} players, not {len(names)}")


def _engines(heading: Row, rounds: list[Row]) -> list[int | None]:
    for title, *cells in reversed(turned([row.labels for row in (heading, *rounds)])):
        words = [cell.text for cell in cells]
        engines, numbers = [engine_in(each) for each in words], round_numbers(words)
        counts_down = cells[1:] and all((a or 0) > (b or 0) for a, b in pairwise(numbers))
        if counts_down or kind_of(title.text) == "engine":
            engines = [n if (n or 0) <= HIGHEST_NUMBER else None for n in numbers]
        if any(engine is not None for engine in engines):
            return engines
    return [None] * len(rounds)
