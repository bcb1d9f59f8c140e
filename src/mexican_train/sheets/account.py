"""What was made of each cell of a sheet, and what only a person can settle."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.cells import Cell, Grid, Line
from mexican_train.sheets.sheet import quote
from mexican_train.wording.said import Said

Role = Literal["name", "label", "score", "total", "out"]
Answers = Mapping[str, Said | str]  # what each means, the likeliest first
_LINE_CHOICE = r"([A-Z]{1,2}|\d+)=(drop|keep)"
_SHEET_CHOICE = r"tab=\d+|game=(\d+|all)|players=(rows|columns)|scores=(running|rounds)|over=yes"


class Account:
    def __init__(self, choices: Iterable[str] = (), *, reads_on: bool = False) -> None:
        """An open question is an error, unless it `reads_on` to show the likeliest reading."""
        self.chosen: dict[str, str] = {}
        self.reads_on = reads_on
        self.grid: Grid = []
        self.roles: dict[str, Role] = {}  # by place
        self.notices: list[Said] = []
        self.questions: dict[str, tuple[Said, Answers]] = {}
        for choice in choices:
            if not re.fullmatch(f"{_LINE_CHOICE}|{_SHEET_CHOICE}", choice):
                raise MexicanTrainError("bad_sheet_choice", text=quote(choice))
            key, answer = choice.split("=")
            self.chosen[key] = answer

    def ask(self, key: str, question: Said, answers: Answers) -> str:
        self.questions[key] = question, answers
        if self.chosen.get(key) in answers:
            return self.chosen[key]
        if self.reads_on:
            return next(iter(answers))
        ways = [Said("way_to_answer", key=key, answer=it, meaning=answers[it]) for it in answers]
        raise MexicanTrainError("unanswered_question", question=question, ways=ways)

    def keeps(self, line: Line, question: str, yes: str) -> bool:
        """Ask whether `line` counts. The question, and what yes means, are codes."""
        asked = Said(question, place=line[0].place, text=quote(line[0].text))
        answers = {"drop": Said("leave_line_out"), "keep": Said(yes)}
        return self.ask(_key_of(line), asked, answers) == "keep"

    def was_told(self, line: Line, answer: str) -> bool:
        return self.chosen.get(_key_of(line)) == answer

    def note(self, code: str, **facts: object) -> None:
        self.notices.append(Said(code, **facts))

    def mark(self, role: Role, *lines: Iterable[Cell]) -> None:
        """A cell keeps the first role that it is given."""
        self.roles = {cell.place: role for line in lines for cell in line} | self.roles

    def leave_out(self, line: Line, why: str) -> None:
        """Name whatever in `line` has no role yet, in a notice whose code is `why`."""
        if rest := [cell for cell in line if cell.text and cell.place not in self.roles]:
            span = Said("cell_span", first=rest[0].place, last=rest[-1].place)
            self.note(why, cells=span if len(rest) > 1 else rest[0].place, text=quote(rest[0].text))
            self.mark("out", rest)


def _key_of(line: Line) -> str:
    """A row's number, or a column's letter."""
    return line[0].row if line[0].row == line[-1].row else line[0].column
