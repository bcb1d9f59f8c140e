"""An operator's chores, which are safe beside a running server."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Engine, delete

from mexican_train.store import sqlite
from mexican_train.store.database import failing_as, is_postgres, refuse_unless_ours, writing
from mexican_train.store.errors import StoreError
from mexican_train.store.schema import logs

_BATCH = 20  # logs to a transaction, so that players' moves get in between


def back_up(location: str, copy: Path) -> None:
    """Write the database as it stands to one new file. It is not migrated first."""
    if is_postgres(location):
        raise StoreError(
            "this command copies SQLite files. For PostgreSQL, use its own tool while the "
            "servers run: pg_dump --format=custom --file=FILE URL"
        )
    source = sqlite.path_of(location)
    with failing_as(f"can't back up {source}"):
        refuse_unless_ours(source)
    with failing_as(f"can't write the backup {copy}"):
        if copy.is_dir():
            raise StoreError("it is a folder: add a name for the new file")
        # SQLite would apply a log of that name to the copy.
        for taken in (copy, sqlite.beside(copy, "-wal")):
            if os.path.lexists(taken):
                raise StoreError(f"{taken.name} already exists: choose a new name")
        copy.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="unfinished-backup-", dir=copy.parent) as folder:
            draft = Path(folder).resolve() / "copy"
            draft.touch(0o600)  # it shows every hand
            with sqlite.look_at(source) as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            copy.touch(exist_ok=False)  # fails if the name was taken meanwhile
            draft.replace(copy)


def delete_unchanged(engine: Engine, codes: Sequence[str], moment: float) -> int:
    """Delete those of the logs that still have no event since `moment`, and say how many."""
    deleted = 0
    for start in range(0, len(codes), _BATCH):
        batch = logs.c.code.in_(codes[start : start + _BATCH])
        with failing_as(f"stopped after deleting {deleted}"), writing(engine).begin() as connection:
            deleted += connection.execute(
                delete(logs).where(batch, logs.c.updated_at < moment)
            ).rowcount
    return deleted
