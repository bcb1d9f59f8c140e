"""What one cell of a sheet is worth."""

import ast
import re
from contextlib import suppress

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.cells import Cell
from mexican_train.sheets.sheet import MAX_ROUNDS, MAX_SCORE, add_up, plain, quote

_WENT_OUT = re.compile(r"-+|(went )?out!?", re.IGNORECASE)


def number_in(cell: Cell) -> int | None:
    """The number in a cell that may hold something else."""
    try:
        return add_up(cell.text, MAX_SCORE * MAX_ROUNDS) if cell.text else None
    except MexicanTrainError:
        return None


def is_score(cell: Cell) -> bool:
    try:
        return score_in(cell) is not None
    except MexicanTrainError:
        return False


def score_in(cell: Cell) -> int | None:
    """The points in a cell that has to be a score, or empty."""
    try:
        return _points(cell.text) if cell.text else None
    except MexicanTrainError as error:
        raise cell.fault(str(error)) from error


def _points(text: str) -> int:
    if _WENT_OUT.fullmatch(plain(text)):
        return 0
    if re.fullmatch(r"#[A-Z/0]+[!?]?|Err:\d+", text):
        raise MexicanTrainError(f"its formula gives the error {text}: mend it, or type the score")
    if text.startswith("=") and re.search(r"[A-Za-z*/(]", text):
        return add_up(str(_work_out(text)))
    working, _, answer = text.rpartition("=")
    if not (working and answer):
        return add_up(text)
    if (points := add_up(f"={working}")) != add_up(answer):
        raise MexicanTrainError(f"{quote(text)} doesn't add up: {working.strip()} is {points}")
    return points


def _work_out(formula: str) -> int:
    """A formula whose value wasn't saved with it, if it needs no other cell."""
    expression = formula[1:].strip().upper().replace(";", ",")
    if re.fullmatch(r"(?:SUM\(|[-+*(), 0-9]){1,200}", expression):
        with suppress(SyntaxError, ValueError):
            return _value(ast.parse(expression, mode="eval").body)
    raise MexicanTrainError(
        f"the formula {quote(formula)} has no saved value: "
        "type the score, or open the file in a spreadsheet and save it again"
    )


def _value(node: ast.expr) -> int:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, ast.Add(), right):
            return _value(left) + _value(right)
        case ast.BinOp(left, ast.Sub(), right):
            return _value(left) - _value(right)
        case ast.BinOp(left, ast.Mult(), right):
            return _value(left) * _value(right)
        case ast.Call(ast.Name("SUM"), terms, []):
            return sum(map(_value, terms))
    raise ValueError
