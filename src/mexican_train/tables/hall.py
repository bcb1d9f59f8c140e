"""Every table that this server knows, and who is watching each."""

import asyncio
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from mexican_train.bots.loading import EXPERT
from mexican_train.shared.chores import repeating, surviving
from mexican_train.shared.codes import new_code
from mexican_train.store.cache import LogCache
from mexican_train.store.errors import NoSuchLog, StoreError
from mexican_train.store.events import Event
from mexican_train.store.logs import Store
from mexican_train.tables import seating
from mexican_train.tables.audience import Audience
from mexican_train.tables.autopilot import Autopilot
from mexican_train.tables.listing import listing_of
from mexican_train.tables.pacing import due_at
from mexican_train.tables.presence import GONE_SECONDS
from mexican_train.tables.register import Register
from mexican_train.tables.room import Room
from mexican_train.tables.table import Table, room_event
from mexican_train.tables.thinking import Thinking
from mexican_train.tables.waking import BEAT_SECONDS, Waking

KIND = "table"
_SWEEP_SECONDS = 2.0

_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, gone_after: float = GONE_SECONDS) -> None:
        self._store = store
        self._waking = Waking()
        self._register = Register(store.sightings, gone_after, self._waking)
        self.tables: LogCache[Table] = LogCache(
            store,
            KIND,
            blank=lambda code: Table(
                code, self._register.at(code), lambda: self._thinking.expert_at(code)
            ),
            due_at=due_at,
            listing=listing_of,
            on_change=self._changed,
            before_load=lambda table: self._register.look_up(table.code),
        )
        self._audience = Audience(self.tables.followers.show)
        self._swept_since: float | None = None  # the waking after which every timer was set
        self._thinking = Thinking()
        self._autopilot = Autopilot(self.tables, self._thinking)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.tables.running():
            self._thinking.expert.start()
            try:
                with (
                    repeating(self._waking.beat, BEAT_SECONDS),
                    repeating(self._sweep, _SWEEP_SECONDS),
                    repeating(self._track_presence, 1),
                ):
                    yield
            finally:
                await self._autopilot.stop()

    async def barred(self, wanted: Collection[str] = ()) -> seating.Barred:
        """The bots that can't play here. It makes sure of those that are `wanted`."""
        if EXPERT in wanted:
            self._thinking.expert.load()
        obstacle = await self._thinking.expert.obstacle()
        return {EXPERT: obstacle} if obstacle else {}

    async def open(self, room: Room) -> str:
        """Open a table, and return its code."""
        return await self.tables.create(new_code, [room_event(room)])

    async def rematch(self, code: str, device: str) -> str:
        """The code of the table that follows this one. The first to ask opens it."""
        async with self.tables.read(code) as table:
            room, known = seating.rematch_room(table, device), table.room.rematch
        opened = known or await self.open(room)

        def point_to_it(table: Table) -> list[Event]:
            return [] if table.room.rematch else [room_event(table.room.but(rematch=opened))]

        async with self.tables.change(code, point_to_it) as table:
            return table.room.rematch or opened

    def watch(
        self, code: str, device: str | None, watcher: Callable[[Table], None]
    ) -> AbstractAsyncContextManager[None]:
        """Call `watcher` with the table now and after each change. `device` counts as present."""
        return self.tables.follow(code, watcher, lambda table: self._audience.joined(table, device))

    def _changed(self, table: Table) -> None:
        table.forget_the_future(time.time())
        self._audience.note_shown(table)
        self._autopilot.notice(table)

    async def _track_presence(self) -> None:
        """People become away or gone by time passing, which no event announces."""
        await self._register.exchange()
        for code in self._audience.outdated():
            with surviving(f"showing who is at {code}"), suppress(StoreError, NoSuchLog):
                async with self.tables.read(code) as table:
                    table.forget_the_future(time.time())
                    self._audience.show_if_outdated(table)

    async def _sweep(self) -> None:
        """Picks up the bot turns left undone by a restart, a fault, or an expert not ready."""
        before = time.time() - _SWEEP_SECONDS  # or another server may be about to take the turn
        if (woke_at := self._waking.latest()) != self._swept_since:
            before = sys.float_info.max  # the stored times may be by a clock that was wrong
        try:
            self._autopilot.resume(await asyncio.to_thread(self._store.due, KIND, before))
            self._swept_since = woke_at
        except StoreError as error:
            _log.warning("Can't look for waiting bots: %s", error)
