"""Work in the background, where a fault has no caller to hear of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


class Reported(Exception):
    """A fault that is logged where it is found, once."""


@contextmanager
def surviving(what: str) -> Iterator[None]:
    """Log an unexpected error and carry on, so that it stops no other table."""
    try:
        yield
    except Reported:
        pass
    except Exception:
        _log.exception("A fault in %s:", what)


@contextmanager
def repeating(chore: Callable[[], Awaitable[None]], seconds: float) -> Iterator[None]:
    """Meanwhile, do `chore` again and again, whatever it raises, with a rest after each time."""

    async def repeat() -> None:
        while True:
            with surviving(chore.__qualname__):
                await chore()
            await asyncio.sleep(seconds)

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
