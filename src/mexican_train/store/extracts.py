"""Rows of a log as they are stored, for another process to decode. Every call blocks."""

from typing import Any, NamedTuple, cast

from sqlalchemy import ColumnElement, or_, select, true

from mexican_train.store.errors import no_such_log
from mexican_train.store.logs import Store
from mexican_train.store.rows import Decoded, decoded
from mexican_train.store.schema import events, logs


class _Row(NamedTuple):
    seq: Any
    kind: Any
    data: Any
    at: Any
    updated_at: Any


class Extract(NamedTuple):
    code: str
    rows: list[tuple[Any, ...]]  # plain, since those pickle quickly

    def decoded(self) -> Decoded:
        return decoded(cast(Any, [_Row(*row) for row in self.rows]), 1)


def whole_log(store: Store, code: str, kind: str) -> Extract:
    return _extract(store, code, kind, true())


def stretch_of(store: Store, code: str, kind: str, opener: str, number: int) -> Extract:
    """From the `number`th event of the kind `opener` up to the next, and from the last one on.

    A log with no such event comes whole.
    """
    openers = select(events.c.seq).filter_by(code=code, kind=opener).order_by(events.c.seq)
    starts = [row.seq for row in store.rows(openers)]
    if not starts:
        return whole_log(store, code, kind)
    which: ColumnElement[bool] = events.c.seq >= starts[-1]
    if 0 < number < len(starts):
        which = or_(which, events.c.seq.between(starts[number - 1], starts[number] - 1))
    return _extract(store, code, kind, which)


def _extract(store: Store, code: str, kind: str, which: ColumnElement[bool]) -> Extract:
    query = select(events.c.seq, events.c.kind, events.c.data, events.c.at, logs.c.updated_at)
    query = query.outerjoin_from(logs, events, (events.c.code == logs.c.code) & which)
    query = query.where(logs.c.code == code, logs.c.kind == kind).order_by(events.c.seq)
    if not (rows := store.rows(query)):
        raise no_such_log(kind, code)
    return Extract(code, [tuple(row) for row in rows])
