"""Rows of `events` as events, trusting nothing about them."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Row

from mexican_train.store.damage import BadEvent
from mexican_train.store.events import StoredEvent


class Decoded(NamedTuple):
    """The events that could be read, and what is wrong with the rest."""

    events: list[tuple[int, StoredEvent]]
    faults: list[BadEvent]

    def whole(self) -> list[tuple[int, StoredEvent]]:
        if self.faults:
            raise self.faults[0]
        return self.events


def decoded(rows: Sequence[Row[Any]], first: int) -> Decoded:
    """`rows` should count up from `first`, to the event that their log last changed at."""
    found = Decoded([], [])
    for row in rows:
        if row.seq != first:
            found.faults.append(BadEvent(first, "it is missing"))
        if not isinstance(row.seq, int):
            return found
        first = row.seq + 1
        try:
            found.events.append((row.seq, _event(row)))
        except (ValueError, TypeError, RecursionError) as error:
            found.faults.append(BadEvent(row.seq, str(error)))
    if rows and not found.faults:
        updated_at = rows[-1].updated_at
        if isinstance(updated_at, float) and updated_at > rows[-1].at:
            found.faults.append(BadEvent(first, "it is missing"))
    return found


def readable_among(rows: Iterable[Row[Any]]) -> list[StoredEvent]:
    found = []
    for row in rows:
        with suppress(ValueError, TypeError, RecursionError):
            found.append(_event(row))
    return found


def _event(row: Row[Any]) -> StoredEvent:
    data = json.loads(row.data)
    if not (isinstance(row.kind, str) and isinstance(data, dict) and isinstance(row.at, float)):
        raise TypeError("its kind, data or time is of the wrong type")
    return StoredEvent(row.kind, data, row.at)
