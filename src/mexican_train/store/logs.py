"""Reading and appending events. Every call blocks, so the server makes them in threads."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from mexican_train.store.database import open_database, writing
from mexican_train.store.errors import Overtaken, StoreError
from mexican_train.store.schema import events, logs, members


class Event(NamedTuple):
    """One thing that happened. With a `checkpoint` in its data, loading can start from it."""

    kind: str
    data: dict[str, Any]
    at: float


class Listing(NamedTuple):
    """What a list shows of a log, and the devices whose lists it is on."""

    summary: dict[str, Any]
    devices: Collection[str]


class Listed(NamedTuple):
    code: str
    summary: dict[str, Any]
    updated_at: float


@dataclass(frozen=True, slots=True)
class Commit:
    """Events that join one log together or not at all. The first ever has `seq` 1."""

    code: str
    kind: str
    seq: int
    events: Sequence[Event]
    due_at: float | None
    listing: Listing | None = None  # None leaves the stored one as it is


class Store:
    def __init__(self, location: str) -> None:
        self._reader = open_database(location)
        self._writer = writing(self._reader)

    def close(self) -> None:
        self._reader.dispose()

    def ping(self) -> None:
        with _transaction(self._reader) as connection:
            connection.execute(select(logs.c.code).limit(1))

    def append(self, commit: Commit) -> None:
        """Returns once the events are on disk. Raises Overtaken if their place is taken."""
        numbered = list(enumerate(commit.events, start=commit.seq))
        log: dict[str, Any] = {"updated_at": commit.events[-1].at, "due_at": commit.due_at}
        if checkpoints := [seq for seq, event in numbered if "checkpoint" in event.data]:
            log["checkpoint"] = checkpoints[-1]
        if commit.listing:
            log["summary"] = commit.listing.summary
        rows = [
            {"code": commit.code, "seq": seq, "kind": kind, "data": json.dumps(data), "at": at}
            for seq, (kind, data, at) in numbered
        ]
        with _transaction(self._writer) as connection:
            if commit.seq == 1:
                new = {"code": commit.code, "kind": commit.kind, "checkpoint": 1}
                connection.execute(insert(logs), new | log)
            else:
                connection.execute(update(logs).where(logs.c.code == commit.code), log)
            connection.execute(insert(events), rows)
            if commit.listing:
                _set_members(connection, commit.code, commit.listing.devices)

    def latest(self, code: str, kind: str) -> list[tuple[int, Event]]:
        """A log's events from its last checkpoint on; none if there is no such log."""
        start = select(logs.c.checkpoint).where(logs.c.code == code, logs.c.kind == kind)
        return self._read(code, events.c.seq >= start.scalar_subquery())

    def after(self, code: str, seq: int) -> list[tuple[int, Event]]:
        return self._read(code, events.c.seq > seq)

    def due(self, kind: str, before: float) -> list[str]:
        """The logs where the server should have acted by now."""
        query = select(logs.c.code).where(logs.c.due_at <= before, logs.c.kind == kind)
        with _transaction(self._reader) as connection:
            return list(connection.scalars(query))

    def listed(self, device: str, kind: str) -> list[Listed]:
        """The logs on a device's list, the latest to change first."""
        query = (
            select(logs.c.code, logs.c.summary, logs.c.updated_at)
            .join(members)
            .where(members.c.device == device, logs.c.kind == kind)
            .order_by(logs.c.updated_at.desc(), logs.c.code)
        )
        with _transaction(self._reader) as connection:
            return [Listed(*row) for row in connection.execute(query)]

    def _read(self, code: str, which: ColumnElement[bool]) -> list[tuple[int, Event]]:
        query = select(events).where(events.c.code == code, which).order_by(events.c.seq)
        with _transaction(self._reader) as connection:
            rows = connection.execute(query).all()
        return [(row.seq, Event(row.kind, json.loads(row.data), row.at)) for row in rows]


def _set_members(connection: Connection, code: str, devices: Collection[str]) -> None:
    connection.execute(delete(members).where(members.c.code == code))
    if rows := [{"code": code, "device": device} for device in set(devices)]:
        connection.execute(insert(members), rows)


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except IntegrityError as error:
        raise Overtaken("someone else changed it at the same moment") from error
    except DBAPIError as error:
        raise StoreError(f"the database failed: {error.orig}") from error
