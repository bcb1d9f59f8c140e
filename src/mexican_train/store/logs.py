"""Reading and appending events. Reads block, so the server makes them in threads."""

import json
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Text,
    bindparam,
    cast,
    delete,
    false,
    func,
    insert,
    select,
    update,
)

from mexican_train.store import notices, prepared, sqlite
from mexican_train.store.anchor import Anchor
from mexican_train.store.damage import BadEvent, Damages
from mexican_train.store.database import open_database, writing
from mexican_train.store.errors import Damaged, ReadOnly, no_such_log
from mexican_train.store.events import StoredEvent
from mexican_train.store.kinds import Kind
from mexican_train.store.rows import Decoded, decoded, readable_among
from mexican_train.store.schema import events, logs, members
from mexican_train.store.sightings import Sightings
from mexican_train.store.space import ROW_BYTES, Space
from mexican_train.store.summaries import Listed, Listing, placeholder
from mexican_train.store.transactions import as_our_errors, transaction
from mexican_train.store.writer import Writer

__all__ = ["Also", "Commit", "Listed", "Listing", "Store"]

_CODES_AT_ONCE = 500  # well inside either database's limit on parameters

# Built once, since building a statement costs more than running it.
_LOG = bindparam("log", type_=logs.c.code.type)
_ADD_LOG, _ADD_EVENT, _ADD_MEMBER = insert(logs), insert(events), insert(members)
_SET_LOG = update(logs).where(logs.c.code == _LOG)
_ADVANCE = _SET_LOG.values(
    checkpoint=func.coalesce(bindparam("start", type_=events.c.seq.type), logs.c.checkpoint)
)
_OF_EVERY_MOVE = {_ADVANCE, _ADD_EVENT}
_REVISE = update(events).where(events.c.code == _LOG, events.c.seq == bindparam("place"))
_DROP_MEMBERS = delete(members).where(members.c.code == _LOG)
_NO_CHANGE = update(logs).where(false()).values(due_at=None)
_EVENTS = select(events, logs.c.updated_at, logs.c.checkpoint).where(logs.c.code == _LOG)
_EVENTS = _EVENTS.order_by(events.c.seq)
_AFTER = _EVENTS.join_from(logs, events).where(events.c.seq > bindparam("seq"))
# Outer joins, so that a log that has lost its events is told from one that never was.
_OF_KIND = _EVENTS.where(logs.c.kind == bindparam("kind"))
_ALL = _OF_KIND.outerjoin_from(logs, events)
_LATEST = _OF_KIND.outerjoin_from(
    logs, events, (events.c.code == logs.c.code) & (events.c.seq >= logs.c.checkpoint)
)
_SIZE = select(func.sum(func.length(events.c.data) + ROW_BYTES)).where(events.c.code == _LOG)
# As text, or one summary that isn't JSON would fail the whole list.
_SUMMARIES = select(logs.c.code, cast(logs.c.summary, Text), logs.c.updated_at)
_HEAD = select(func.max(events.c.seq)).where(events.c.code == logs.c.code).scalar_subquery()
_HEADS = select(logs.c.code, _HEAD).where(logs.c.code.in_(bindparam("codes", expanding=True)))

Change = Callable[[Connection], object]  # to an SQL table that is no part of a log

# Given the log's code, it writes in the same transaction. If it raises, nothing is committed.
Also = Callable[[Connection, str], object]


@dataclass(frozen=True, slots=True)
class Commit:
    """Events that join one log together or not at all. The first ever has `seq` 1."""

    code: str
    kind: str
    seq: int
    events: Sequence[StoredEvent]
    due_at: float | None
    listing: Listing | None = None  # None leaves the stored one as it is
    revised: Mapping[int, StoredEvent] | None = None  # earlier events to write over, by `seq`
    also: Also | None = field(default=None, kw_only=True)


class Store:
    def __init__(self, location: str) -> None:
        self._reader = open_database(location)
        # Whether other servers may be writing too, which makes anything held in memory suspect.
        self.is_shared = self._reader.dialect.name == "postgresql"
        self.sightings = Sightings(self._reader) if self.is_shared else None
        if self.is_shared:
            from mexican_train.store.deadlines import impose_deadlines  # needs an extra

            impose_deadlines(self._reader)
        self.damages = Damages()
        self.space = Space()
        self._anchor: Anchor | None = None
        self._writing = writing(self._reader)
        self._kept: Connection | None = None
        self._writer: Writer[Commit | Change | None] = Writer(self._begin, self._write)

    def anchor(self) -> None:
        """From now on, take no change if the SQLite file is deleted or replaced. For a server."""
        if not self.is_shared:
            sqlite.take_on_checkpoints(self._reader)
        if not self.is_shared and sys.platform != "win32":  # which won't delete an open file
            self._anchor = Anchor(self._reader)

    def close(self) -> None:
        self._writer.close()
        if self._kept:
            self._kept.close()
        self._reader.dispose()
        if self._anchor:
            self._anchor.close()

    def ping(self) -> None:
        """Raises StoreError unless the database would take a change."""
        self._writer.submit(None).result()
        if self._anchor:
            self._anchor.check_permissions()

    def waiting(self) -> int:
        """How many changes are queued behind the transaction under way."""
        return self._writer.waiting()

    def append(self, commit: Commit) -> None:
        """Returns once the events are on disk. Raises Overtaken if their place is taken."""
        self.submit(commit).result()

    def submit(self, commit: Commit) -> Future[None]:
        """`append`, without waiting for it."""
        return self._writer.submit(commit)

    def write(self, change: Change) -> None:
        """Returns once it is on disk. If its transaction fails, `change` may be called again."""
        self._writer.submit(change).result()

    def latest(self, code: str, kind: str) -> list[tuple[int, StoredEvent]]:
        """A log's events from its last checkpoint on; none if there is no such log.

        Like `after`, it raises BadEvent if one is missing or can't be read.
        """
        if not (rows := self.rows(_LATEST, log=code, kind=kind)):
            return []
        found = decoded(rows, start := rows[0].checkpoint).whole()
        if start != 1 and "checkpoint" not in found[0][1].data:
            raise BadEvent(start, "it should hold a checkpoint")
        return found

    def before(self, code: str, seq: int, kinds: Sequence[str], most: int) -> list[StoredEvent]:
        """The last events of these kinds before `seq`, leaving out any that can't be read."""
        query = select(events).where(events.c.code == code, events.c.seq < seq)
        query = query.where(events.c.kind.in_(kinds)).order_by(events.c.seq.desc()).limit(most)
        return readable_among(reversed(self.rows(query))) if most and seq > 1 else []

    def size(self, code: str) -> int:
        return int(self.rows(_SIZE, log=code)[0][0] or 0)

    def after(self, code: str, seq: int) -> list[tuple[int, StoredEvent]]:
        return decoded(self.rows(_AFTER, log=code, seq=seq), seq + 1).whole()

    def readable(self, code: str, kind: str) -> Decoded:
        """All that can be read of a log, however damaged."""
        if not (rows := self.rows(_ALL, log=code, kind=kind)):
            raise no_such_log(kind, code)
        return decoded(rows, 1)

    def heads(self, codes: Collection[str]) -> dict[str, int]:
        """The last `seq` of each of these logs that exists."""
        found: dict[str, int] = {}
        rest = iter(codes)
        with transaction(self._reader) as connection:
            while some := list(islice(rest, _CODES_AT_ONCE)):
                found |= {row[0]: row[1] for row in connection.execute(_HEADS, {"codes": some})}
        return found

    def listening(
        self, heard: Callable[[str, int], object], connected: Callable[[], object]
    ) -> AbstractContextManager[None]:
        """Hear of each append to a shared database: see `notices.listening`."""
        if not self.is_shared:
            return nullcontext()
        return notices.listening(self._reader, heard, connected)

    def due(self, kind: str, before: float) -> list[str]:
        """The logs where the server should have acted by now, and can."""
        query = select(logs.c.code).where(logs.c.due_at <= before, logs.c.kind == kind)
        with transaction(self._reader) as connection:
            soonest_first = connection.scalars(query.order_by(logs.c.due_at))
            return [code for code in soonest_first if code not in self.damages]

    def listed(self, device: str, kind: Kind[Any, Any]) -> list[Listed]:
        """The logs on a device's list, the latest to change first."""
        theirs = select(members.c.code).where(members.c.device == device)
        return self._list(kind, logs.c.code.in_(theirs), logs.c.updated_at.desc(), device)

    def unchanged_since(self, kind: Kind[Any, Any], moment: float) -> list[Listed]:
        """The logs whose last event was before `moment`, the oldest first."""
        return self._list(kind, logs.c.updated_at < moment, logs.c.updated_at.asc(), None)

    def changed_since(self, kind: Kind[Any, Any], moment: float) -> list[Listed]:
        """The other logs, the latest first."""
        return self._list(kind, logs.c.updated_at >= moment, logs.c.updated_at.desc(), None)

    def _list(
        self,
        kind: Kind[Any, Any],
        which: ColumnElement[bool],
        order: ColumnElement[Any],
        device: str | None,
    ) -> list[Listed]:
        query = _SUMMARIES.where(logs.c.kind == kind.name, which).order_by(order, logs.c.code)
        return [
            Listed(code, self._summary(kind, code, text, device), at if type(at) is float else 0.0)
            for code, text, at in self.rows(query)
        ]

    def _summary(
        self, kind: Kind[Any, Any], code: str, text: str, device: str | None
    ) -> dict[str, Any]:
        try:
            summary: dict[str, Any] = json.loads(text)
            kind.shape.model_validate(summary, strict=True, context=device)
        except (ValueError, TypeError, RecursionError):
            self.damages.report(kind.name, code, "lists replay its log instead", "summary")
        else:
            return summary
        with suppress(Damaged, ValueError), self.damages.loading(kind.name, code):
            if listing := kind.summarise(code, self.latest(code, kind.name)):
                kind.shape.model_validate(listing.summary, context=device)
                return listing.summary
        return placeholder(kind.name, code)

    def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        with transaction(self._reader) as connection:
            return connection.execute(query, values).all()

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        if self._anchor:
            self._anchor.check()
        try:
            with transaction(self._writing) if self.is_shared else self._on_kept() as connection:
                yield connection
        except ReadOnly:
            self._reader.dispose()  # a connection that was opened read-only stays so
            if self._anchor:
                self._anchor.reopen()
            raise
        if self._anchor:
            self._anchor.check()  # it may have gone during the commit

    @contextmanager
    def _on_kept(self) -> Iterator[Connection]:
        """A transaction on the writer's own connection, which it keeps until one fails."""
        with as_our_errors():
            connection, self._kept = self._kept or self._writing.connect(), None
            try:
                with connection.begin():
                    yield connection
            except BaseException:
                connection.close()
                raise
            self._kept = connection

    def _write(self, connection: Connection, asked: Sequence[Commit | Change | None]) -> None:
        for change in filter(callable, asked):
            change(connection)
        if not (commits := [commit for commit in asked if isinstance(commit, Commit)]):
            connection.execute(_NO_CHANGE)  # a ping must try to write
            return
        new, advanced, added = [], [], []
        listings: dict[str, Listing] = {}
        # In one order everywhere, so that two servers can't deadlock.
        for commit in sorted(commits, key=lambda commit: commit.code):
            code, start = commit.code, None
            for seq, (kind, data, at) in enumerate(commit.events, start=commit.seq):
                added.append(
                    {"code": code, "seq": seq, "kind": kind, "data": json.dumps(data), "at": at}
                )
                if "checkpoint" in data:
                    start = seq
            times = {"updated_at": commit.events[-1].at, "due_at": commit.due_at}
            if commit.seq == 1:
                new.append({"code": code, "kind": commit.kind, "checkpoint": start or 1, **times})
            else:
                advanced.append({"log": code, "start": start, **times})
            if commit.listing:
                listings[code] = commit.listing
        summaries = [{"log": code, "summary": it.summary} for code, it in listings.items()]
        devices = [{"code": c, "device": d} for c, it in listings.items() for d in set(it.devices)]
        revised = [
            {"log": commit.code, "place": seq, "kind": event.kind, "data": json.dumps(event.data)}
            for commit in commits
            for seq, event in (commit.revised or {}).items()
        ]
        steps: list[tuple[Any, Sequence[Mapping[str, object]]]] = [
            (_ADD_LOG, new),
            (_ADVANCE, advanced),
            (_ADD_EVENT, added),
            (_REVISE, revised),
            (_SET_LOG, summaries),
            (_DROP_MEMBERS, [{"log": code} for code in listings]),
            (_ADD_MEMBER, devices),
        ]
        for statement, rows in steps:
            if not rows:
                continue
            if statement in _OF_EVERY_MOVE and not self.is_shared:
                prepared.run(connection, statement, rows)
            else:
                connection.execute(statement, rows)
        for commit in commits:
            if commit.also:
                commit.also(connection, commit.code)
        if self.is_shared:
            notices.announce(connection, ((c.code, c.seq + len(c.events) - 1) for c in commits))
