"""The cells of a CSV, TSV or XLSX file, as text. A line of them is a row or a column."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from mexican_train.decoding import text_of
from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.points import points_in
from mexican_train.sheets.sheet import MAX_ROUNDS, MAX_SCORE
from mexican_train.wording.said import Said

MAX_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 3_000_000
MAX_LINES = 250  # rows, and columns
MAX_CELLS = 6000
MAX_CELL_LENGTH = 500
MAX_TABS = 20
# These are ZIP files too, each known by a part that it holds.
_OTHER_FORMATS = {
    "content.xml": "file_is_ods",
    "Index/Document.iwa": "file_is_numbers",
    "xl/workbook.bin": "file_is_xlsb",
    "word/document.xml": "file_is_word",
}
# openpyxl knows Strict Open XML only by the usual names, and fills in any range, however vast.
_STRICT = rb"purl\.oclc\.org/ooxml/(\w+)/", rb"schemas.openxmlformats.org/\1/2006/"
_RANGES = rb"(<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref=.[$\w]+):[$\w]+", rb"\1"


class Cell(NamedTuple):
    text: str
    column: str
    row: str
    place: str  # such as B3
    number: int | None  # its points, if it could be a score or a total
    is_literal: bool  # marked as text by a leading apostrophe
    is_hidden: bool

    def score(self) -> int | None:
        try:
            return points_in(self.text) if self.text else None
        except MexicanTrainError as error:
            raise MexicanTrainError("bad_cell", place=self.place, cause=error.said) from error


Line = list[Cell]
Grid = list[Line]


def texts(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def values(line: Line) -> list[int]:
    return [cell.number or 0 for cell in line]


def turned(grid: Grid) -> Grid:
    return [list(line) for line in zip(*grid, strict=True)]


def mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def is_wordy(line: Line) -> bool:
    return mostly([cell.number is None for cell in line if cell.text])


def read_tabs(data: bytes) -> dict[str, Grid]:
    """Each tab as a rectangle of cells, without its empty rows and columns."""
    if len(data) > MAX_BYTES:
        raise MexicanTrainError("sheet_too_large", most=MAX_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise MexicanTrainError("file_is_xls")
    try:
        if data.startswith(b"PK\x03\x04"):
            with warnings.catch_warnings(action="ignore"):  # about styles, which we don't need
                return _workbook(_repacked(data))
        return {"": _grid(_split(text_of(data, str(Said("this_file")))))}
    except (MexicanTrainError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise MexicanTrainError("sheet_damaged") from error


def _grid(written: Iterable[tuple[int, int, str]], hidden: Iterable[str] = ()) -> Grid:
    found = islice(((y, x, text.strip()) for y, x, text in written if text.strip()), MAX_CELLS + 1)
    filled, hidden = {(y, x): text for y, x, text in found}, set(hidden)
    if len(filled) > MAX_CELLS or any(max(place) > MAX_LINES for place in filled):
        raise MexicanTrainError("too_many_cells", lines=MAX_LINES, cells=MAX_CELLS)

    def cell(y: int, x: int) -> Cell:
        text, number, at = filled.get((y, x), ""), None, (_letters(x), str(y))
        if len(text) > MAX_CELL_LENGTH:
            raise MexicanTrainError("cell_too_long", place="".join(at), most=MAX_CELL_LENGTH)
        bare = re.sub(r'^="([^"]*)"$|^\'', r"\1", text)
        with suppress(MexicanTrainError):
            number = points_in(bare, MAX_SCORE * MAX_ROUNDS) if bare else None
        return Cell(bare, *at, "".join(at), number, bare != text, not hidden.isdisjoint(at))

    columns = sorted({x for _, x in filled})
    return [[cell(y, x) for x in columns] for y in sorted({y for y, _ in filled})]


def _letters(x: int) -> str:
    return _letters((x - 1) // 26) + chr(65 + (x - 1) % 26) if x else ""


def _split(text: str) -> Iterator[tuple[int, int, str]]:
    def rows(separator: str) -> Iterable[list[str]]:
        return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)

    if "\0" in text:
        raise MexicanTrainError("not_a_sheet")
    text = re.sub(r"(?m)^```\w*$", "", text.rstrip("\x1a"))  # pasted from a chat
    if declared := re.match(r'"?sep=(.)"?\n', text):
        text = text[declared.end() :]
    usual = max("\t;,|", key=lambda by: sum(len(row) > 1 for row in islice(rows(by), MAX_LINES)))
    lines = enumerate(rows(declared[1] if declared else usual), 1)
    return ((y, x, each) for y, row in lines for x, each in enumerate(row, 1))


def _repacked(data: bytes) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise MexicanTrainError("sheet_too_large_unpacked", most=MAX_UNPACKED_BYTES)
        for name in set(archive.namelist()):
            if name in _OTHER_FORMATS:
                raise MexicanTrainError(_OTHER_FORMATS[name])
            copy.writestr(name, re.sub(*_RANGES, re.sub(*_STRICT, archive.read(name))))
    return file


def _workbook(file: io.BytesIO) -> dict[str, Grid]:
    from openpyxl import load_workbook

    @cache
    def with_formulas() -> Any:
        return load_workbook(file).worksheets

    def grid(place: int, tab: Any) -> Grid:
        def text(y: int, x: int, cell: Any) -> str:
            is_empty = cell.value is None  # only then is a second reading of the file any use
            return _text(cell, with_formulas()[place].cell(y, x).value if is_empty else None)

        spans = [span for span in tab.column_dimensions.values() if span.hidden]
        hidden = [_letters(x) for s in spans for x in range(s.min, min(s.max, MAX_LINES) + 1)]
        hidden += [str(y) for y, row in tab.row_dimensions.items() if row.hidden]
        cells = tab._cells.items()  # `iter_rows` would make every empty cell between them
        return _grid(((y, x, text(y, x, c)) for (y, x), c in cells), hidden)

    tabs = load_workbook(file, data_only=True).worksheets
    if len(tabs) > MAX_TABS:
        raise MexicanTrainError("too_many_tabs", most=MAX_TABS)
    return {tab.title: grid(n, tab) for n, tab in enumerate(tabs) if tab.sheet_state == "visible"}


def _text(cell: Any, formula: Any) -> str:
    value, formula = cell.value, getattr(formula, "text", formula)  # an array formula is an object
    if value is None:  # empty, a formula that gave "", or one that was never worked out
        return "" if formula is None or cell.data_type == "str" else str(formula)
    if isinstance(value, str) and cell.quotePrefix:
        return f"'{value}"
    is_whole = isinstance(value, float) and round(value, 9).is_integer()  # but for rounding errors
    return str(round(value) if is_whole else value)
