"""Transactions that fail with our own errors."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, exc

from mexican_train.store.errors import Overtaken, explained


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    with as_our_errors(), engine.begin() as connection:
        yield connection


@contextmanager
def as_our_errors() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, sqlite3.IntegrityError) as error:
        raise Overtaken("overtaken") from error
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
        raise explained(error) from error
