"""What each watched table last showed of who is there, which changes without any event."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from mexican_train.tables.table import Table


@dataclass(slots=True)
class _Watched:
    table: Table
    presence: object
    circumstances: object
    watchers: int = 0
    # Presence stays as it is until this time, unless the attendance has another revision.
    holds_until: float = 0.0
    revision: int = -1

    def matches(self, table: Table) -> bool:
        return (self.presence, self.circumstances) == (table.presence(), table.circumstances())


class Audience:
    def __init__(self, show: Callable[[str, Table], None]) -> None:
        self._show = show
        self._watched: dict[str, _Watched] = {}

    @contextmanager
    def joined(self, table: Table, device: str | None) -> Iterator[None]:
        """Meanwhile the table has one more watcher, whose `device` counts as present."""
        with ExitStack() as stack:
            if device:
                table.attendance.connect(device)
                stack.callback(table.attendance.disconnect, device)
            self.show_if_outdated(table)
            shown = _Watched(table, table.presence(), table.circumstances())
            watched = self._watched.setdefault(table.code, shown)
            watched.watchers += 1
            stack.callback(self._leave, watched)
            yield

    def note_shown(self, table: Table) -> None:
        if watched := self._watched.get(table.code):
            watched.table, watched.presence, watched.holds_until = table, table.presence(), 0.0
            watched.circumstances = table.circumstances()

    def show_if_outdated(self, table: Table) -> None:
        watched = self._watched.get(table.code)
        if watched and not watched.matches(table):
            self.note_shown(table)
            self._show(table.code, table)

    def outdated(self) -> list[str]:
        """The tables that have changed, without any event, since they were last shown."""
        now, codes = time.time(), []
        for code, watched in self._watched.items():
            table, attendance = watched.table, watched.table.attendance
            is_calm = watched.circumstances == table.circumstances()
            if is_calm and now < watched.holds_until and watched.revision == attendance.revision:
                continue
            if not watched.matches(table):
                codes.append(code)
                continue
            watched.revision = attendance.revision
            watched.holds_until = min(
                attendance.next_change(now), table.stalls_at if table.stalls_at > now else math.inf
            )
        return codes

    def _leave(self, watched: _Watched) -> None:
        watched.watchers -= 1
        if not watched.watchers:
            del self._watched[watched.table.code]
