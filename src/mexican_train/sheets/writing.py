"""Saving a sheet for a spreadsheet. Names stay text, and `reading` gets the same sheet back."""

import csv
import io
import re

from mexican_train.sheets import labels
from mexican_train.sheets.sheet import Sheet


def to_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    names = [f"'{name}" if _needs_marking(name) else name for name in sheet.players]
    csv.writer(text).writerows(_rows(sheet, names))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses the encoding


def to_xlsx(sheet: Sheet) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    tab = book.worksheets[0]
    tab.title = "Scores"
    # XML can't hold these characters.
    names = [re.sub("[\0-\x08\x0b-\x1f\ufffe\uffff]", "\ufffd", name) for name in sheet.players]
    for row in _rows(sheet, names):
        tab.append(row)
    for cell in (*tab[1], *tab[tab.max_row]):
        cell.font = Font(bold=True)
    for column, cell in enumerate(tab[1], 1):
        tab.column_dimensions[get_column_letter(column)].width = max(11, len(str(cell.value)) + 3)
    for cell in tab[1][2:]:
        cell.data_type = "s"
        cell.quotePrefix = True
        cell.alignment = Alignment(horizontal="right")
    tab.freeze_panes = "C2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _needs_marking(name: str) -> bool:
    """Whether a spreadsheet, or our reader, might take `name` for anything but a name."""
    return not name[:1].isalpha() or labels.is_heading(name) or labels.names_a_round(name)


def _rows(sheet: Sheet, names: list[str]) -> list[list[str | int | None]]:
    rows: list[list[str | int | None]] = [["Round", "Engine", *names]]
    for number, (engine, scores) in enumerate(zip(sheet.engines, sheet.scores, strict=True), 1):
        rows.append([number, None if engine is None else f"Double {engine}", *scores])
    return [*rows, ["Total", None, *sheet.totals]]
