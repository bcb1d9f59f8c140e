"""`mexican-train score`: the totals on a score sheet."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from mexican_train.cli.files import read_bytes
from mexican_train.sheets.reading import read_sheet
from mexican_train.terminal.text import printable


def score(
    file: Annotated[Path, typer.Argument(metavar="FILE", hidden=True)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
    choose: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT=ANSWER",
            help="Settle how to read the sheet, such as E=drop, 5=keep or game=2. Repeatable.",
        ),
    ] = None,
) -> None:
    """Total a score sheet.

    FILE is CSV, TSV or XLSX; - reads standard input.
    """
    sheet = read_sheet(read_bytes(file), choose or [])
    for notice in sheet.notices:
        print(printable(notice), file=sys.stderr)
    winners = [sheet.players[n] for n in sheet.winners]
    if as_json:
        print(json.dumps({"players": sheet.players, "totals": sheet.totals, "winners": winners}))
        return
    has_left = [n in sheet.leavers for n in range(len(sheet.players))]
    for left, total, name in sorted(zip(has_left, sheet.totals, sheet.players, strict=True)):
        print(f"{total:>6}  {printable(name)}{' (left)' if left else ''}")
    played = sum(any(points is not None for points in row) for row in sheet.scores)
    if played:
        rounds = f"{played} round{'' if played == 1 else 's'}"
        print(f"\nLowest after {rounds}: {printable(', '.join(winners))}")
    else:
        print("\nNo round has been played.")
