"""The cells of a CSV, TSV or XLSX file, as text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from mexican_train.decoding import text_of
from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.points import points_in
from mexican_train.sheets.sheet import MAX_ROUNDS, MAX_SCORE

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

    def fault(self, cause: str) -> MexicanTrainError:
        return MexicanTrainError(f"cell {self.place}: {cause}")


Line = list[Cell]
Grid = list[Line]


def read_tabs(data: bytes) -> dict[str, Grid]:
    """Each tab as a rectangle of cells, without its empty rows and columns."""
    if len(data) > MAX_BYTES:
        raise MexicanTrainError(f"{_TOO_LARGE} {MAX_BYTES:,} bytes")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise MexicanTrainError(f"this is an old or password-protected workbook: {_SAVE_AS}")
    try:
        if data.startswith(b"PK\x03\x04"):
            with warnings.catch_warnings(action="ignore"):  # about styles, which we don't need
                return _workbook(_repacked(data))
        return {"": _grid(_split(text_of(data, "this")))}
    except MexicanTrainError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise MexicanTrainError(f"this is damaged, or not a score sheet: {_SAVE_AS}") from error


def _grid(texts: Iterable[tuple[int, int, str]], hidden: Iterable[str] = ()) -> Grid:
    found = islice(((y, x, text.strip()) for y, x, text in texts if text.strip()), MAX_CELLS + 1)
    filled, hidden = {(y, x): text for y, x, text in found}, set(hidden)
    if len(filled) > MAX_CELLS or any(max(place) > MAX_LINES for place in filled):
        raise MexicanTrainError(f"{_TOO_LARGE} {MAX_LINES} rows or columns, {MAX_CELLS:,} cells")

    def cell(y: int, x: int) -> Cell:
        text, number, at = filled.get((y, x), ""), None, (_letters(x), str(y))
        if len(text) > MAX_CELL_LENGTH:
            raise MexicanTrainError(f"cell {''.join(at)} is over {MAX_CELL_LENGTH} characters")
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
        raise MexicanTrainError(f"this is not a score sheet: {_SAVE_AS}")
    text = re.sub(r"(?m)^```\w*$", "", text.rstrip("\x1a"))  # pasted from a chat
    if declared := re.match(r'"?sep=(.)"?\n', text):
        text = text[declared.end() :]
    usual = max("\t;,|", key=lambda by: sum(len(row) > 1 for row in islice(rows(by), MAX_LINES)))
    for y, row in enumerate(rows(declared[1] if declared else usual), 1):
        yield from ((y, x, each) for x, each in enumerate(row, 1))


def _repacked(data: bytes) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise MexicanTrainError(f"{_TOO_LARGE} {MAX_UNPACKED_BYTES:,} bytes unpacked")
        for name in set(archive.namelist()):
            if name in _OTHER_FORMATS:
                raise MexicanTrainError(f"this is {_OTHER_FORMATS[name]}: {_SAVE_AS}")
            copy.writestr(name, re.sub(*_RANGES, re.sub(*_STRICT, archive.read(name))))
    return file


def _workbook(file: io.BytesIO) -> dict[str, Grid]:
    from openpyxl import load_workbook

    def grid(tab: Any, formulas: Any) -> Grid:
        spans = [span for span in tab.column_dimensions.values() if span.hidden]
        hidden = [_letters(x) for s in spans for x in range(s.min, min(s.max, MAX_LINES) + 1)]
        hidden += [str(y) for y, row in tab.row_dimensions.items() if row.hidden]
        cells = tab._cells.items()  # `iter_rows` would make every empty cell between them
        texts = ((y, x, _text(cell, formulas.cell(y, x).value)) for (y, x), cell in cells)
        return _grid(texts, hidden)

    values, formulas = (load_workbook(file, data_only=only).worksheets for only in (True, False))
    if len(values) > MAX_TABS:
        raise MexicanTrainError(f"{_TOO_LARGE} {MAX_TABS} tabs")
    pairs = zip(values, formulas, strict=True)
    return {tab.title: grid(tab, twin) for tab, twin in pairs if tab.sheet_state == "visible"}


def _text(cell: Any, formula: Any) -> str:
    value, formula = cell.value, getattr(formula, "text", formula)  # an array formula is an object
    if value is None:  # empty, a formula that gave "", or one that was never worked out
        return "" if formula is None or cell.data_type == "str" else str(formula)
    if isinstance(value, str) and cell.quotePrefix:
        return f"'{value}"
    is_whole = isinstance(value, float) and round(value, 9).is_integer()  # but for rounding errors
    return str(round(value) if is_whole else value)
