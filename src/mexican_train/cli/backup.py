"""`backup`: copy the database, even while a server is using it."""

from pathlib import Path
from typing import Annotated

import typer

from mexican_train.cli.database import DatabaseOption, database_location


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", hidden=True)],
    db: DatabaseOption = None,
) -> None:
    """Copy every match to a new file. The server can keep running.

    FILE is the copy to make. It must not exist yet.
    """
    from mexican_train.store.maintenance import back_up

    back_up(database_location(db), file)
    print(f"Saved {file}. To restore it, stop the server and start it with --db and a copy of it.")
