"""Rewriting one log for a person who was merged into another, or is to be forgotten.

The old events change in place, since a name must go from them too. One more is appended, with the
time of the last: it overtakes anyone who is writing, and leaves the match's date as it was.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any

from mexican_train.identity.codes import new_person
from mexican_train.live.logs import TABLES
from mexican_train.live.pads import PADS
from mexican_train.scorepad import events as pad_events
from mexican_train.scorepad import people as pad_people
from mexican_train.store import belongings, reviews
from mexican_train.store.damage import BadEvent, blaming
from mexican_train.store.errors import TooNew, no_such_log
from mexican_train.store.events import REVISED, StoredEvent
from mexican_train.store.kinds import Kind
from mexican_train.store.logs import Commit, Store
from mexican_train.store.space import Usage
from mexican_train.table import events as table_events
from mexican_train.table import people as table_people
from mexican_train.table.presence import Moment
from mexican_train.table.schedule import due

_Log = Sequence[tuple[int, StoredEvent]]
_KINDS: dict[str, tuple[Kind[Any, Any], ModuleType, Callable[..., Any]]] = {
    TABLES.name: (TABLES, table_people, table_events.SetUp),
    PADS.name: (PADS, pad_people, pad_events.SetUp),
}


def rewrite(store: Store, kind: str, code: str, former: str, heir: str | None, now: Moment) -> None:
    """Without an `heir` they are forgotten. Raises Overtaken if the log grew meanwhile.

    It raises TooNew, and leaves the log alone, if only a newer release can read it.
    """
    if heir is None and belongings.is_alone_in(store, code, former):
        belongings.delete_if_alone(store, code, former)
        return
    if heir is None:
        reviews.discard(store, code)  # they name the players
    try:
        commit = _revision(kind, code, store.readable(code, kind).whole(), former, heir, now)
        store.append(commit)
        store.space.spend(Usage().after(commit.events).size)
    except BadEvent as fault:
        store.damages.report(kind, code, fault)
        if fault.is_newer:
            raise TooNew(kind, code) from fault
        with suppress(BadEvent):  # damage to an earlier round doesn't stop play
            store.append(_revision(kind, code, store.latest(code, kind), former, heir, now))
        belongings.swap_id(store, code, former, heir or new_person())


def _revision(
    name: str, code: str, stored: _Log, former: str, heir: str | None, now: Moment
) -> Commit:
    kind, people, set_up = _KINDS[name]
    if not stored:
        raise no_such_log(name, code)
    before = _replayed(kind, code, stored)[0]
    with blaming(before.seq):
        log = [kind.codec.read(event) for _, event in stored]
        if heir:
            changed, setup = people.merged(log, before, former, heir)
        else:
            changed, setup = people.forgotten(log, before, former)
    revised = {
        seq: kind.codec.write(new)._replace(at=row.at)
        for (seq, row), old, new in zip(stored, log, changed, strict=True)
        if new != old
    }
    last = kind.codec.write(set_up(setup, at=stored[-1][1].at))
    last = last._replace(data={**last.data, REVISED: True})
    whole = [*((seq, revised.get(seq, row)) for seq, row in stored), (before.seq + 1, last)]
    after, listing = _replayed(kind, code, whole)
    task = due(after, now) if kind is TABLES else None
    return Commit(code, name, after.seq, [last], task.at if task else None, listing, revised)


def _replayed(kind: Kind[Any, Any], code: str, log: _Log) -> tuple[Any, Any]:
    start = max((n for n, (_, event) in enumerate(log) if "checkpoint" in event.data), default=0)
    return kind.replay(kind.blank(code), log[start:])
