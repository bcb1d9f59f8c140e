"""Connecting to PostgreSQL, which lets several servers share their tables."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    NullPool,
    create_engine,
    event,
    func,
    inspect,
    select,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from mexican_train.game.errors import needs_extra
from mexican_train.store import notices
from mexican_train.store.errors import StoreError
from mexican_train.store.postgres_advice import advice_for

_MIGRATION_LOCK = 0x4D54_5241_494E  # any number that no other program is likely to lock

# A statement, since PgBouncer refuses `options`. What the address's own `options` set stands.
_SETTINGS = """
SELECT set_config(name, ours, false)
FROM (VALUES ('lock_timeout', '3s'), ('idle_in_transaction_session_timeout', '30s')) v (name, ours)
JOIN pg_settings USING (name) WHERE source <> 'client'
"""
_OUR_LOG_COLUMNS = {"code", "kind", "checkpoint"}  # in every release

_log = logging.getLogger(__name__)


def engine_for(url: str) -> Engine:
    """An engine for a `postgresql://` address, whose own parameters override ours."""
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise StoreError(needs_extra("PostgreSQL", "a driver", "postgres")) from error
    from mexican_train.store.postgres_address import SHAPE, parsed

    try:
        engine = create_engine(parsed(url), pool_pre_ping=True)
    except ArgumentError:
        raise StoreError(SHAPE) from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(_SETTINGS)
        connection.commit()

    return engine


def require_sessions(address: URL) -> None:
    """Refuse a pooler that shares connections, before any setting of ours is left on one."""
    from mexican_train.store.deadlines import impose_deadlines

    # Statement pooling refuses even the transaction in which SQLAlchemy would look around.
    bare = create_engine(
        address, poolclass=NullPool, connect_args={"autocommit": True}, use_native_hstore=False
    )
    impose_deadlines(bare)
    with bare.connect() as listener:
        notices.require_hearing(listener.connection.driver_connection, bare)


@contextmanager
def advising() -> Iterator[None]:
    """For opening, when whoever reads the error is the one who can mend it."""
    import psycopg

    try:
        yield
    except (DBAPIError, psycopg.Error) as error:
        if advice := advice_for(error):
            raise StoreError(advice) from None
        if isinstance(error, DBAPIError):
            raise
        raise DBAPIError.instance(None, None, error, psycopg.Error) from None


def lock_for_migration(connection: Connection) -> None:
    """Servers that start together take turns. The lock lasts as long as the transaction."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def refuse_unless_usable(connection: Connection) -> None:
    """Changes nothing. Other programs' tables may stand beside ours, but not their Alembic's."""
    inspector = inspect(connection)
    is_ours = inspector.has_table("logs") and _OUR_LOG_COLUMNS.issubset(
        column["name"] for column in inspector.get_columns("logs")
    )
    if inspector.has_table("alembic_version"):
        steps = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars()
        if not all(re.fullmatch(r"\d{4}", step) for step in steps.all()) or not is_ours:
            raise StoreError(
                "another program keeps its version in the table alembic_version: "
                "give Mexican Train a database or a schema of its own"
            )
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):  # which stores UTF-8 as it comes
        fault = f"its encoding, {encoding}, can't hold every name"
        cure = "createdb --encoding=UTF8 --locale=C --template=template0"
        if not is_ours:
            raise StoreError(f"{fault}: make one with {cure}")
        _log.warning("The database opens, but %s: move it to one made with %s", fault, cure)
