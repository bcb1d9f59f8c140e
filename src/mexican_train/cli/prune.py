"""`prune`: delete old tables. A server does so only with `--prune-abandoned`."""

import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from mexican_train.cli.database import DatabaseOption, database_location
from mexican_train.terminal.text import printable

if TYPE_CHECKING:
    from mexican_train.store.logs import Listed

_DAY_SECONDS = 86_400


def prune(
    older_than: Annotated[
        int,
        typer.Option(
            min=1, max=36_500, metavar="DAYS", help="How long a table has stood unchanged."
        ),
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Also delete matches that were never finished.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Delete old finished matches and score pads. It lists them and asks first."""
    from mexican_train.store.database import open_database
    from mexican_train.store.maintenance import delete_unchanged

    cutoff = time.time() - older_than * _DAY_SECONDS
    old = _unchanged_since(database_location(db), cutoff)
    engine = open_database(database_location(db))
    try:
        for table in old:
            if _is_damaged(table) and not unfinished:
                print(f"Keeping {table.code}, which is damaged; --unfinished includes it.")
        chosen = [table for table in old if unfinished or _is_finished(table)]
        for table in chosen:
            print(_describe(table))
        if kept := 0 if unfinished else sum(not (_is_finished(t) or _is_damaged(t)) for t in old):
            print(f"Keeping {_tables(kept)} as old but unfinished; --unfinished includes those.")
        if not chosen:
            print("Nothing to delete.")
            return
        if not yes:
            typer.confirm(f"Delete {_tables(len(chosen))} for good?", abort=True)
        deleted = delete_unchanged(engine, [table.code for table in chosen], cutoff)
        print(f"Deleted {_tables(deleted)}.")
    finally:
        engine.dispose()


def _unchanged_since(location: str, cutoff: float) -> list["Listed"]:
    from mexican_train.live.logs import TABLES
    from mexican_train.live.pads import PADS
    from mexican_train.store.logs import Store

    with closing(Store(location)) as store:
        return store.unchanged_since(TABLES, cutoff) + store.unchanged_since(PADS, cutoff)


def _is_damaged(table: "Listed") -> bool:
    return table.summary.get("status") == "damaged"


def _is_finished(table: "Listed") -> bool:
    return table.summary.get("status") == "finished"


def _describe(table: "Listed") -> str:
    day = time.strftime("%Y-%m-%d", time.localtime(table.updated_at))
    state = "finished" if _is_finished(table) else "damaged" if _is_damaged(table) else "unfinished"
    players = printable(", ".join(table.summary.get("players", [])))
    return f"{table.code}  {day}  {state:10}  {players}"


def _tables(count: int) -> str:
    return f"{count:,} table{'' if count == 1 else 's'}"
