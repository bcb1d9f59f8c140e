"""Transactions that fail with our own errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, exc

from mexican_train.store.errors import Overtaken, explained


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except exc.IntegrityError as error:
        raise Overtaken("overtaken") from error
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise explained(error) from error
