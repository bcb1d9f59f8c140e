"""Who a token is, and carrying out a merge or a forgetting, which a restart takes up again."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from mexican_train.background.chores import repeating
from mexican_train.game.errors import NotAllowed
from mexican_train.live.logs import TABLES
from mexican_train.live.pads import LivePads
from mexican_train.live.rewriting import rewrite
from mexican_train.live.tables import LiveTables
from mexican_train.store import belongings
from mexican_train.store.errors import Damaged, NoSuchLog, Overtaken, StoreError, TooNew
from mexican_train.store.logs import Store
from mexican_train.store.people import Departure, People

T = TypeVar("T")

_REMEMBERED = 50_000
_SWEEP_SECONDS = 10
# A request that was under way may still store something under an id that has departed.
_LINGER_SECONDS = 60


class LivePeople:
    def __init__(self, store: Store, tables: LiveTables, pads: LivePads) -> None:
        self._store, self._tables, self._pads = store, tables, pads
        self.stored = People(store)
        self._known: dict[str, str] = {}
        self._sockets: dict[asyncio.Timeout, tuple[str, str]] = {}
        self._settling = asyncio.Lock()

    async def who(self, digest: str) -> str:
        """A shared database is asked every time, as it is for a table."""
        if digest in (known := self._known):
            return known[digest]
        person = (await asyncio.to_thread(self.stored.owners, [digest]))[digest]
        if not self._store.is_shared:
            if len(known) >= _REMEMBERED:
                known.clear()
            known[digest] = person
        return person

    async def change(self, change: Callable[[People], T]) -> T:
        """Change whose a browser is. It returns once all that they had has followed."""
        try:
            result = await asyncio.to_thread(change, self.stored)
        finally:
            self._known = {}  # a new one, so that a look-up that is under way can't spoil it
        await self._close_outdated()
        await self._settle()
        return result

    @asynccontextmanager
    async def as_long_as(self, digest: str, person: str) -> AsyncIterator[None]:
        """The block is cut short with NotAllowed once that browser is someone else."""
        scope = asyncio.timeout(None)
        try:
            async with scope:
                self._sockets[scope] = digest, person
                try:
                    if await self.who(digest) != person:
                        raise NotAllowed("device_changed")
                    yield
                finally:
                    self._sockets.pop(scope, None)
        except TimeoutError:
            if not scope.expired():
                raise
            raise NotAllowed("device_changed") from None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with repeating(self._sweep, _SWEEP_SECONDS), repeating(self._follow_other_servers, 1):
            yield

    async def _follow_other_servers(self) -> None:
        if self._store.is_shared:
            with suppress(StoreError):
                await self._close_outdated()

    async def _close_outdated(self) -> None:
        if not (sockets := dict(self._sockets)):
            return
        owners = await asyncio.to_thread(self.stored.owners, {it for it, _ in sockets.values()})
        for scope, (digest, person) in sockets.items():
            if owners[digest] != person and scope in self._sockets:
                del self._sockets[scope]
                scope.reschedule(0)

    async def _sweep(self) -> None:
        with suppress(StoreError):
            await self._settle()

    async def _settle(self) -> None:
        async with self._settling:
            for departure in await asyncio.to_thread(self.stored.departures):
                is_last_look = time.time() > departure.at + _LINGER_SECONDS
                if await self._move(departure) and is_last_look:
                    await asyncio.to_thread(self.stored.settled, departure.former)

    async def _move(self, departure: Departure) -> bool:
        """Each log moves in one commit, so whatever is still theirs is what is left to do.

        False if some have to wait for a newer release.
        """
        waiting: set[str] = set()
        store, (former, heir, _) = self._store, departure
        while (
            theirs := await asyncio.to_thread(belongings.logs_of, store, former)
        ).keys() - waiting:
            for code, kind in theirs.items():
                try:
                    with suppress(Overtaken, NoSuchLog):
                        now = self._tables.now(code)
                        await asyncio.to_thread(rewrite, store, kind, code, former, heir, now)
                except TooNew:
                    waiting.add(code)
                with suppress(NoSuchLog, Damaged):
                    await (self._tables if kind == TABLES.name else self._pads).refresh(code)
        await asyncio.to_thread(belongings.move_rows, store, former, heir)
        return not waiting
