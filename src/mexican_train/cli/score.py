"""`mexican-train score`: the totals on a score sheet."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from mexican_train.cli.files import read_bytes
from mexican_train.sheets.reading import read_sheet
from mexican_train.terminal.text import printable
from mexican_train.wording.catalogue import _, ngettext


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
        print(printable(str(notice)), file=sys.stderr)
    winners = [sheet.players[n] for n in sheet.winners]
    if as_json:
        print(json.dumps({"players": sheet.players, "totals": sheet.totals, "winners": winners}))
        return
    leavers, leaders, totals = sheet.leavers, sheet.winners, sheet.totals
    ranking = [
        (n in leavers, totals[n], n not in leaders, it) for n, it in enumerate(sheet.players)
    ]
    for left, total, _is_behind, name in sorted(ranking):
        print(f"{total:>6}  " + printable(_("{name} (left)", name=name) if left else name))
    print()
    if sheet.rounds_played:
        lowest = ngettext(
            "Lowest after {count} round: {names}",
            "Lowest after {count} rounds: {names}",
            sheet.rounds_played,
            names=", ".join(winners),
        )
        print(printable(lowest))
        if sheet.tie_settled:
            print(printable(str(sheet.tie_settled)))
    else:
        print(_("No round has been played."))
