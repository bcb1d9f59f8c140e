"""Opening the database and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import SQLAlchemyError

from mexican_train.store import sqlite
from mexican_train.store.errors import StoreError, explained

# Every release has these, so they tell our files from other programs'.
_OUR_TABLES = {"alembic_version", "logs", "events"}


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def open_database(location: str) -> Engine:
    if is_postgres(location):
        from mexican_train.store import postgres

        with failing_as("can't open the PostgreSQL database"):
            engine = postgres.engine_for(location)
            with postgres.advising():
                postgres.require_sessions(engine.url)
                with _first_transaction(engine) as connection:
                    postgres.lock_for_migration(connection)
                    postgres.refuse_unless_usable(connection)
                    migrate(connection)
        return engine
    path = sqlite.path_of(location)
    with failing_as(f"can't open {path}"):
        _prepare(path)
        engine = sqlite.engine_for(path)
        with _first_transaction(engine) as connection:
            migrate(connection)
    return engine


@contextmanager
def sole_server(location: str) -> Iterator[None]:
    """Refuse an SQLite file that another server is using: neither would hear the other's moves."""
    if is_postgres(location):
        yield
        return
    path = sqlite.path_of(location)
    with failing_as(f"can't open {path}"):
        _prepare(path)
        claim = sqlite.claim(path)
    with claim:
        yield


def writing(engine: Engine) -> Engine:
    """The same database, for transactions that write."""
    return engine.execution_options(writes=True)


def migrate(connection: Connection) -> None:
    _refuse_newer(connection)
    command.upgrade(_config(connection), "head")


def refuse_unless_ours(path: Path) -> None:
    """Changes nothing. An empty database counts as ours."""
    if path.is_dir():
        raise StoreError("it is a folder, and a database is a file, such as tables.db")
    with sqlite.look_at(path) as connection:
        tables = set(inspect(connection).get_table_names())
        # SQLite takes a file of one byte for an empty database.
        if (tables and not tables >= _OUR_TABLES) or path.stat().st_size == 1:
            raise StoreError("database_foreign")
        _refuse_newer(connection)


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """Turn whatever goes wrong into a StoreError that starts with `what`."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{what}: {error.strerror}") from error
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise StoreError(f"{what}: {explained(error)}") from error
    except StoreError as error:
        raise StoreError(f"{what}: {error}") from error


def _prepare(path: Path) -> None:
    if path.exists():
        refuse_unless_ours(path)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)


@contextmanager
def _first_transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with writing(engine).begin() as connection:
            yield connection
    except BaseException:
        engine.dispose()
        raise


def _refuse_newer(connection: Connection) -> None:
    steps = ScriptDirectory.from_config(_config(connection)).walk_revisions()
    stored = MigrationContext.configure(connection).get_current_heads()
    if set(stored) - {step.revision for step in steps}:
        raise StoreError("it was written by a newer version of Mexican Train: upgrade to open it")


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "mexican_train.store:migrations")
    return config
