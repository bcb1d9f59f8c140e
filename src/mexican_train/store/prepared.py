"""Statements that go straight to SQLite's driver, as SQLAlchemy costs more than they do."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cache
from typing import cast

from sqlalchemy import Connection, Insert, Update
from sqlalchemy.dialects import sqlite


def run(
    connection: Connection, statement: Insert | Update, rows: Sequence[Mapping[str, object]]
) -> None:
    """For a statement that is built once, and values that need no converting."""
    driver(connection).executemany(_sql(statement, tuple(rows[0])), rows)


def driver(connection: Connection) -> sqlite3.Connection:
    return cast("sqlite3.Connection", connection.connection.dbapi_connection)


@cache
def _sql(statement: Insert | Update, names: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=[*names]))
