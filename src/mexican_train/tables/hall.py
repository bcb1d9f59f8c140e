"""Every table that this server knows, and who is watching each."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias

from mexican_train.store.cache import LogCache
from mexican_train.store.errors import Overtaken, StoreError
from mexican_train.store.logs import Event, Store
from mexican_train.tables import seating
from mexican_train.tables.autopilot import Autopilot
from mexican_train.tables.codes import new_code
from mexican_train.tables.pacing import due_at
from mexican_train.tables.records import record_of
from mexican_train.tables.room import Room
from mexican_train.tables.table import Table, room_event

Watcher: TypeAlias = Callable[[Table], None]

_KIND = "table"
_SWEEP_SECONDS = 2.0

_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tables = LogCache(store, _KIND, blank=Table, due_at=due_at, on_change=self._changed)
        self._autopilot = Autopilot(self.tables)
        self._watchers: dict[str, set[Watcher]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._sweep_for_ever())
        try:
            yield
        finally:
            sweeper.cancel()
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
    async def watch(self, code: str, watcher: Watcher) -> AsyncIterator[None]:
        """Call `watcher` with the table now, and after each committed change."""
        async with self.tables.read(code) as table:
            watcher(table)
            self._watchers.setdefault(code, set()).add(watcher)
        try:
            yield
        finally:
            self._watchers[code].discard(watcher)
            if not self._watchers[code]:
                del self._watchers[code]

    def _changed(self, table: Table) -> None:
        self._autopilot.notice(table)
        for watcher in self._watchers.get(table.code, ()):
            watcher(table)

    async def _sweep_for_ever(self) -> None:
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
