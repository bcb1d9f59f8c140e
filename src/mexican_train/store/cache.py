"""Logs held in memory as the state that they add up to. The database always has the last word."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from mexican_train.store.errors import NoSuchLog, Overtaken
from mexican_train.store.logs import Commit, Event, Listing, Store

IDLE_SECONDS = 600


class State(Protocol):
    seq: int

    def apply(self, event: Event) -> None: ...


S = TypeVar("S", bound=State)


@dataclass(slots=True)
class _Entry(Generic[S]):
    state: S | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    used_at: float = 0.0


class LogCache(Generic[S]):
    """One lock per log orders its readers and writers, so nobody sees an uncommitted change."""

    def __init__(
        self,
        store: Store,
        kind: str,
        *,
        blank: Callable[[str], S],
        due_at: Callable[[S], float | None],
        on_change: Callable[[S], None],
        listing: Callable[[S, Sequence[Event]], Listing | None] = lambda _state, _events: None,
    ) -> None:
        self._store = store
        self._kind = kind
        self._blank = blank
        self._due_at = due_at
        self._on_change = on_change
        self._listing = listing
        self._entries: dict[str, _Entry[S]] = {}

    @asynccontextmanager
    async def read(self, code: str) -> AsyncIterator[S]:
        """The current state, which stays as it is until the block ends."""
        async with self._locked(code) as entry:
            yield await self._current(code, entry)

    @asynccontextmanager
    async def change(self, code: str, decide: Callable[[S], Sequence[Event]]) -> AsyncIterator[S]:
        """Commit the events that `decide` returns, and give the state after them."""
        async with self._locked(code) as entry:
            while True:
                state = await self._current(code, entry)
                try:
                    await self._commit(code, entry, state, decide(state))
                    break
                except Overtaken:
                    continue
            yield state

    async def create(self, code: str, events: Sequence[Event]) -> None:
        """Start a log. Raises Overtaken if the code is in use."""
        async with self._locked(code) as entry:
            await self._commit(code, entry, self._blank(code), events)

    async def refresh(self, code: str) -> None:
        """Catch up with whatever another process has appended."""
        async with self._locked(code) as entry:
            if (state := entry.state) is None:
                return
            if newer := await asyncio.to_thread(self._store.after, code, state.seq):
                for state.seq, event in newer:
                    state.apply(event)
                self._on_change(state)

    def forget_idle(self) -> None:
        cutoff = time.monotonic() - IDLE_SECONDS
        for code, entry in list(self._entries.items()):
            if not entry.users and entry.used_at < cutoff:
                del self._entries[code]

    @asynccontextmanager
    async def _locked(self, code: str) -> AsyncIterator[_Entry[S]]:
        entry = self._entries.get(code) or self._entries.setdefault(code, _Entry())
        entry.users += 1
        try:
            async with entry.lock:
                yield entry
        finally:
            entry.users -= 1
            entry.used_at = time.monotonic()
            if entry.state is None and not entry.users:
                del self._entries[code]

    async def _current(self, code: str, entry: _Entry[S]) -> S:
        if entry.state is None:
            stored = await asyncio.to_thread(self._store.latest, code, self._kind)
            if not stored:
                raise NoSuchLog(f"there is no {self._kind} with the code {code}")
            state = self._blank(code)
            for state.seq, event in stored:
                state.apply(event)
            entry.state = state
            self._on_change(state)
        return entry.state

    async def _commit(self, code: str, entry: _Entry[S], state: S, events: Sequence[Event]) -> None:
        if not events:
            return
        # If anything below fails, the entry stays empty and the next reader asks the database.
        entry.state = None
        first = state.seq + 1
        for state.seq, event in enumerate(events, start=first):
            state.apply(event)
        listing = self._listing(state, events)
        commit = Commit(code, self._kind, first, events, self._due_at(state), listing)
        await asyncio.to_thread(self._store.append, commit)
        entry.state = state
        self._on_change(state)
