"""Every table that this server knows, and who is watching each."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from mexican_train.store.cache import LogCache
from mexican_train.store.errors import NoSuchLog, Overtaken, StoreError
from mexican_train.store.logs import Event, Store
from mexican_train.tables import seating
from mexican_train.tables.autopilot import Autopilot
from mexican_train.tables.codes import new_code
from mexican_train.tables.listing import listing_of
from mexican_train.tables.pacing import due_at
from mexican_train.tables.presence import GONE_SECONDS, Attendance
from mexican_train.tables.records import record_of
from mexican_train.tables.room import Room
from mexican_train.tables.table import Table, room_event

Watcher: TypeAlias = Callable[[Table], None]

_KIND = "table"
_SWEEP_SECONDS = 2.0

_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, gone_after: float = GONE_SECONDS) -> None:
        self.store = store
        self.tables = LogCache(
            store,
            _KIND,
            blank=self._blank,
            due_at=due_at,
            listing=listing_of,
            on_change=self._changed,
        )
        self._new_attendance = partial(Attendance, time.time(), gone_after)
        # Outlives a table's state, which is thrown away whenever a commit fails.
        self._attendance: WeakValueDictionary[str, Attendance] = WeakValueDictionary()
        self._shown: dict[str, tuple[Table, object]] = {}
        self._autopilot = Autopilot(self.tables)
        self._watchers: dict[str, set[Watcher]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(job) for job in (self._sweep(), self._track_presence())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await self._autopilot.stop()

    async def open(self, room: Room) -> str:
        """Open a table, and return its code."""
        while True:
            with suppress(Overtaken):
                await self.tables.create(code := new_code(), [room_event(room)])
                return code

    async def rematch(self, code: str, device: str) -> str:
        """The code of the table that follows this one. The first to ask opens it."""
        async with self.tables.read(code) as table:
            room, known = seating.rematch_room(table, device), table.room.rematch
        opened = known or await self.open(room)

        def point_to_it(table: Table) -> list[Event]:
            return [] if table.room.rematch else [room_event(table.room.but(rematch=opened))]

        async with self.tables.change(code, point_to_it) as table:
            return table.room.rematch or opened

    async def record(self, code: str) -> dict[str, Any]:
        async with self.tables.read(code):
            pass  # refuses an unknown code
        return await asyncio.to_thread(lambda: record_of(code, self.store.after(code, 0)))

    @asynccontextmanager
    async def watch(self, code: str, device: str | None, watcher: Watcher) -> AsyncIterator[None]:
        """Call `watcher` with the table now, and after each change. `device` is present meanwhile."""
        async with self.tables.read(code) as table:
            attendance = table.attendance
            if device:
                attendance.connect(device)
            self._show_if_presence_changed(table)
            watcher(table)
            self._watchers.setdefault(code, set()).add(watcher)
            self._shown[code] = table, _presence(table)
        try:
            yield
        finally:
            if device:
                attendance.disconnect(device)
            self._watchers[code].discard(watcher)
            if not self._watchers[code]:
                del self._watchers[code], self._shown[code]

    def _blank(self, code: str) -> Table:
        return Table(code, self._attendance.setdefault(code, self._new_attendance()))

    def _changed(self, table: Table) -> None:
        self._autopilot.notice(table)
        self._show(table)

    def _show(self, table: Table) -> None:
        if table.code in self._watchers:
            self._shown[table.code] = table, _presence(table)
            for watcher in self._watchers[table.code]:
                watcher(table)

    def _show_if_presence_changed(self, table: Table) -> None:
        if table.code in self._shown and self._shown[table.code][1] != _presence(table):
            self._show(table)

    async def _track_presence(self) -> None:
        """People become away or gone by time passing, which no event announces."""
        while True:
            await asyncio.sleep(1)
            for code, (last, shown) in list(self._shown.items()):
                if _presence(last) != shown:
                    with suppress(StoreError, NoSuchLog):
                        async with self.tables.read(code) as table:
                            self._show_if_presence_changed(table)

    async def _sweep(self) -> None:
        """Picks up the bot turns that a restart or a database fault left undone."""
        overdue_by = 0.0
        while True:
            try:
                for code in await asyncio.to_thread(
                    self.store.due, _KIND, time.time() - overdue_by
                ):
                    self._autopilot.wake(code)
            except StoreError as error:
                _log.warning("Can't look for waiting bots: %s", error)
            self.tables.forget_idle()
            overdue_by = _SWEEP_SECONDS
            await asyncio.sleep(_SWEEP_SECONDS)


def _presence(table: Table) -> object:
    seats = range(len(table.room.seats))
    return [(table.whereabouts(seat), table.is_absent(seat)) for seat in seats]
