"""The cells of a CSV, TSV or XLSX file, as text."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.garbled import mend

MAX_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 3_000_000
MAX_LINES = 250  # rows, and columns
MAX_CELLS = 6000
MAX_CELL_LENGTH = 500
MAX_TABS = 20
_TOO_LARGE = "this is far larger than a score sheet: the limit is"
_SAVE_AS = "save it as CSV or XLSX"
# These are ZIP files too, each known by a part that it holds.
_OTHER_FORMATS = {
    "content.xml": "an OpenDocument file, such as ODS",
    "Index/Document.iwa": "an Apple Numbers or Pages file",
    "xl/workbook.bin": "a binary workbook (XLSB)",
    "word/document.xml": "a Word document",
}


class Cell(NamedTuple):
    text: str
    place: str  # such as B3
    is_literal: bool = False  # marked as text by a leading apostrophe

    def fault(self, cause: str) -> MexicanTrainError:
        return MexicanTrainError(f"cell {self.place}: {cause}")


Grid = list[list[Cell]]


def read_cells(data: bytes) -> tuple[Grid, list[str]]:
    """A rectangle of cells without its empty rows and columns, and any notices."""
    if len(data) > MAX_BYTES:
        raise MexicanTrainError(f"{_TOO_LARGE} {MAX_BYTES:,} bytes")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise MexicanTrainError(f"this is an old or password-protected workbook: {_SAVE_AS}")
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    return _grid(_split(_decode(data))), []


def _grid(rows: Iterable[list[str]]) -> Grid:
    filled: dict[tuple[int, int], str] = {}
    for y, row in enumerate(mend(rows)):
        for x, text in enumerate(row):
            if not text.strip():
                continue
            if max(x, y) >= MAX_LINES or len(filled) >= MAX_CELLS:
                raise MexicanTrainError(
                    f"{_TOO_LARGE} {MAX_LINES} rows or columns, and {MAX_CELLS:,} cells"
                )
            if len(text) > MAX_CELL_LENGTH:
                raise MexicanTrainError(
                    f"cell {_place(y, x)} is too long: the limit is {MAX_CELL_LENGTH} characters"
                )
            filled[y, x] = text.strip()
    columns = sorted({x for _, x in filled})
    return [
        [_cell(filled.get((y, x), ""), _place(y, x)) for x in columns]
        for y in sorted({y for y, _ in filled})
    ]


def _cell(text: str, place: str) -> Cell:
    if wrapped := re.fullmatch(r'="([^"]*)"', text):
        return Cell(wrapped[1], place, True)
    return Cell(text.removeprefix("'"), place, text.startswith("'"))


def _place(y: int, x: int) -> str:
    first, last = divmod(x, 26)
    return f"{chr(64 + first) if first else ''}{chr(65 + last)}{y + 1}"


def _decode(data: bytes) -> str:
    encodings = ["utf-8-sig", "cp1252", "mac-roman"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise MexicanTrainError(f"this is not a score sheet: {_SAVE_AS}")


def _split(text: str) -> Iterable[list[str]]:
    def rows(separator: str) -> Iterable[list[str]]:
        return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)

    def rows_split_by(separator: str) -> int:
        return sum(len(row) > 1 for row in islice(rows(separator), MAX_LINES))

    try:
        text = re.sub(r"(?m)^```\w*$", "", text)  # pasted from a chat
        declared = re.match(r'"?sep=(.)"?\n', text)
        if declared:
            text = text[declared.end() :]
        separator = declared[1] if declared else max("\t;,|", key=rows_split_by)
        yield from rows(separator)
    except (csv.Error, ValueError) as error:
        raise MexicanTrainError(f"can't read this as CSV: {error}") from error


def _workbook(data: bytes) -> tuple[Grid, list[str]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise MexicanTrainError(f"{_TOO_LARGE} {MAX_UNPACKED_BYTES:,} bytes unpacked")
            for part, kind in _OTHER_FORMATS.items():
                if part in archive.namelist():
                    raise MexicanTrainError(f"this is {kind}: {_SAVE_AS}")
        with warnings.catch_warnings(action="ignore"):  # about styles, which we don't need
            tabs = _tabs(data)
    except MexicanTrainError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise MexicanTrainError(f"this is damaged, or not an XLSX file: {_SAVE_AS}") from error
    if not tabs:
        return [], []
    title = next((title for title, grid in tabs.items() if _has_numbers(grid)), next(iter(tabs)))
    return tabs[title], [f'Only the tab "{title}" was read.'] if len(tabs) > 1 else []


def _has_numbers(grid: Grid) -> bool:
    return any(sum(cell.text.isdecimal() for cell in row) > 1 for row in grid)


def _tabs(data: bytes) -> dict[str, Grid]:
    import openpyxl

    def rows(tab: Any) -> Any:
        tab.reset_dimensions()  # some programs declare the wrong size
        return islice(tab.iter_rows(), 20 * MAX_LINES)

    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        for data_only in (True, False)
    )
    if len(values.worksheets) > MAX_TABS:
        raise MexicanTrainError(f"{_TOO_LARGE} {MAX_TABS} tabs")
    grids = {
        tab.title: _grid(
            list(map(_text, row[: 2 * MAX_LINES], formula_row))
            for row, formula_row in zip(rows(tab), rows(formula_tab), strict=True)
        )
        for tab, formula_tab in zip(values.worksheets, formulas.worksheets, strict=True)
        if tab.sheet_state == "visible"
    }
    return {title: grid for title, grid in grids.items() if grid}


def _text(cell: Any, formula: Any) -> str:
    value = cell.value
    if value is None:  # empty, a formula that gave "", or one that was never worked out
        return "" if formula.value is None or cell.data_type == "str" else str(formula.value)
    if isinstance(value, str) and cell.style_array.quotePrefix:
        return f"'{value}"
    is_whole = isinstance(value, float) and round(value, 9).is_integer()  # but for rounding errors
    return str(round(value) if is_whole else value)
