"""An operator's chores, which are safe beside a running server."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine, delete, text

from mexican_train.store import sqlite
from mexican_train.store.database import failing_as, is_postgres, refuse_unless_ours, writing
from mexican_train.store.errors import StoreError
from mexican_train.store.logs import Store
from mexican_train.store.schema import logs

_BATCH = 20  # logs to a transaction, so that players' moves get in between
_SQLITE_SIZE = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""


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
    for batch in _batches(codes):
        with failing_as(f"stopped after deleting {deleted}"), writing(engine).begin() as connection:
            deleted += _delete(batch, moment, connection)
    return deleted


def delete_unchanged_in_turn(store: Store, codes: Sequence[str], moment: float) -> int:
    """The same for a server, whose changes all go through one writer."""
    for batch in _batches(codes):
        store.write(partial(_delete, batch, moment))
    return len(codes) - len(store.heads(codes))


def size_of(store: Store) -> int:
    """The bytes in use. SQLite reuses the pages that pruning frees, so those don't count."""
    query = "SELECT pg_database_size(current_database())" if store.is_shared else _SQLITE_SIZE
    return int(store.rows(text(query))[0][0])


def _batches(codes: Sequence[str]) -> Iterator[Sequence[str]]:
    return (codes[start : start + _BATCH] for start in range(0, len(codes), _BATCH))


def _delete(codes: Sequence[str], moment: float, connection: Connection) -> int:
    old = delete(logs).where(logs.c.code.in_(codes), logs.c.updated_at < moment)
    return connection.execute(old).rowcount
