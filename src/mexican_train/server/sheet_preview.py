"""What was understood of a sheet, to show before it becomes a pad. web/import.d.ts describes it."""

from mexican_train.game.errors import MexicanTrainError
from mexican_train.scorepad.exchange import Import, rounds_to_come
from mexican_train.scorepad.model import Pad
from mexican_train.sheets.account import Account
from mexican_train.sheets.reading import understand


def preview(data: bytes, choices: list[str]) -> dict[str, object]:
    account, result, problem = Account(choices, reads_on=True), None, None
    chosen, questions = account.chosen, account.questions
    try:
        sheet = understand(data, account)
        Import("", sheet).events(Pad(""))  # a pad may refuse a name that a sheet allows
        result = {
            "players": sheet.players,
            "totals": sheet.totals,
            "leavers": sheet.leavers,
            "played": sum(any(points is not None for points in row) for row in sheet.scores),
            "to_come": len(rounds_to_come(sheet)) if sheet.engines and not sheet.rules else 0,
        }
    except MexicanTrainError as error:
        if not account.grid:
            raise
        problem = str(error)
    cells = [cell for row in account.grid for cell in row]
    name_rows = {cell.row for cell in cells if account.roles.get(cell.place) == "name"}
    return {
        "columns": [cell.column for cell in account.grid[0]],
        "rows": [
            {
                "key": row[0].row,
                "cells": [(cell.text, account.roles.get(cell.place)) for cell in row],
            }
            for row in account.grid
        ],
        "players_in": chosen.get("players", "rows" if len(name_rows) > 1 else "columns"),
        "questions": [
            {"key": key, "text": text, "answers": list(answers.items())}
            for key, (text, answers) in questions.items()
        ],
        "is_settled": all(chosen.get(key) in answers for key, (_, answers) in questions.items()),
        "notices": account.notices,
        "result": result,
        "problem": problem,
    }
