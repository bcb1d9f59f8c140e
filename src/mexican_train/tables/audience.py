"""Who is watching each table on this server, and what they were last shown of who is there."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from mexican_train.tables.table import Table

Watcher: TypeAlias = Callable[[Table], None]


@dataclass(slots=True)
class _Watched:
    table: Table
    watchers: dict[Watcher, Callable[[], object]] = field(default_factory=dict)
    presence: object = None
    # Presence stays as it is until this time, unless the attendance has another revision.
    holds_until: float = 0.0
    revision: int = -1


class Audience:
    def __init__(self) -> None:
        self._watched: dict[str, _Watched] = {}

    def is_watching(self, code: str) -> bool:
        return code in self._watched

    @contextmanager
    def joined(self, table: Table, watcher: Watcher, leave: Callable[[], object]) -> Iterator[None]:
        """Show `watcher` the table now and from now on. `leave` is called if it is deleted."""
        self.show_if_presence_changed(table)
        watcher(table)
        watched = self._watched.setdefault(table.code, _Watched(table, presence=_presence(table)))
        watched.watchers[watcher] = leave
        try:
            yield
        finally:
            del watched.watchers[watcher]
            if not watched.watchers:
                del self._watched[table.code]

    def show(self, table: Table) -> None:
        if watched := self._watched.get(table.code):
            watched.table, watched.presence, watched.holds_until = table, _presence(table), 0.0
            for watcher in watched.watchers:
                watcher(table)

    def show_if_presence_changed(self, table: Table) -> None:
        watched = self._watched.get(table.code)
        if watched and watched.presence != _presence(table):
            self.show(table)

    def dismiss(self, code: str) -> None:
        if watched := self._watched.get(code):
            for leave in watched.watchers.values():
                leave()

    def outdated(self) -> list[str]:
        """The tables where someone has come or gone since they were last shown."""
        now, codes = time.time(), []
        for code, watched in self._watched.items():
            table, attendance = watched.table, watched.table.attendance
            if now < watched.holds_until and watched.revision == attendance.revision:
                continue
            if _presence(table) != watched.presence:
                codes.append(code)
                continue
            watched.revision = attendance.revision
            watched.holds_until = min(
                attendance.next_change(now), table.stalls_at if table.stalls_at > now else math.inf
            )
        return codes


def _presence(table: Table) -> object:
    seats = range(len(table.room.seats))
    return [(table.whereabouts(seat), table.is_absent(seat)) for seat in seats]
