"""Giving up on a PostgreSQL that has stopped answering.

A frozen server can't enforce its own timeouts, and its system still answers TCP's keepalives.
"""

import time
from typing import Any

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import Engine, event

_ANSWER_SECONDS = 4.0  # longer than lock_timeout, which names the cause better
_REST_SECONDS = 1.0


def impose_deadlines(engine: Engine) -> None:
    """After one wait in vain, fail at once for a moment, or each request in a queue waits too."""
    rest_until = 0.0

    def rest() -> None:
        nonlocal rest_until
        rest_until = time.monotonic() + _REST_SECONDS

    class Impatient(psycopg.Connection[Any]):
        def wait(self, gen: PQGen[Any], *args: Any, **options: Any) -> Any:
            try:
                return super().wait(_hurried(gen), *args, **options)
            except TimeoutError:
                rest()
                self.close()
                raise psycopg.OperationalError("no answer in time") from None

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> Impatient:
        if time.monotonic() < rest_until:
            raise psycopg.OperationalError("no answer a moment ago")
        try:
            return Impatient.connect(*args, **options)
        except psycopg.errors.ConnectionTimeout:
            rest()
            raise

    engine.dispose()  # of the connections that were made without


def _hurried(exchange: PQGen[Any]) -> PQGen[Any]:
    """psycopg resumes an exchange several times a second, even if nothing is ready."""
    heard_at = time.monotonic()
    try:
        awaited = next(exchange)
        while True:
            if ready := (yield awaited):
                heard_at = time.monotonic()
            elif time.monotonic() - heard_at > _ANSWER_SECONDS:
                raise TimeoutError
            awaited = exchange.send(ready)
    except StopIteration as done:
        return done.value
