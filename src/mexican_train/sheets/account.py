"""What was made of each cell of a sheet, and what only a person can settle."""

import re
from collections.abc import Iterable

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.cells import Cell, Grid, Line
from mexican_train.sheets.sheet import quote

_CHOICE = r"([A-Z]{1,2}|\d+)=(drop|keep)|tab=\d+|game=(\d+|all)|players=(rows|columns)"
_CHOICE += r"|scores=(running|rounds)|over=yes"


class Account:
    def __init__(self, choices: Iterable[str] = (), *, reads_on: bool = False) -> None:
        """An open question is an error, unless it `reads_on` to show the likeliest reading."""
        self.chosen: dict[str, str] = {}
        self.reads_on = reads_on
        self.grid: Grid = []
        self.roles: dict[str, str] = {}  # by place: name, label, score, total or out
        self.notices: list[str] = []
        self.questions: dict[str, tuple[str, dict[str, str]]] = {}
        for choice in choices:
            if not re.fullmatch(_CHOICE, choice):
                raise MexicanTrainError(f"{quote(choice)} is not a choice like E=drop or game=2")
            key, answer = choice.split("=")
            self.chosen[key] = answer

    def ask(self, key: str, text: str, answers: dict[str, str]) -> str:
        self.questions[key] = text, answers
        if self.chosen.get(key) in answers:
            return self.chosen[key]
        if self.reads_on:
            return next(iter(answers))
        ways = ", or ".join(f"--choose {key}={each} ({answers[each]})" for each in answers)
        raise MexicanTrainError(f"{text} Answer with {ways}")

    def keeps(self, line: Line, kind: str, doubt: str) -> bool:
        answers = {"drop": "leave it out", "keep": f"it is {kind}"}
        return self.ask(key_of(line), f"cell {line[0].place}: {doubt}", answers) == "keep"

    def was_told(self, line: Line, answer: str) -> bool:
        return self.chosen.get(key_of(line)) == answer

    def mark(self, role: str, cells: Iterable[Cell]) -> None:
        self.roles = {cell.place: role for cell in cells} | self.roles

    def leave_out(self, line: Line, why: str) -> None:
        """Name in a notice whatever in `line` has no part yet."""
        if rest := [cell for cell in line if cell.text and cell.place not in self.roles]:
            span = f"{rest[0].place} to {rest[-1].place}" if rest[1:] else rest[0].place
            self.notices.append(f"Left out {span} ({quote(rest[0].text)}): {why}.")
            self.mark("out", rest)


def key_of(line: Line) -> str:
    """A row's number, or a column's letter."""
    return line[0].row if line[0].row == line[-1].row else line[0].column
