"""Logs held in memory as the state that they add up to. The database always has the last word."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, nullcontext, suppress
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Generic

from mexican_train.background.chores import repeating, surviving
from mexican_train.store.damage import BadEvent
from mexican_train.store.errors import Damaged, NoSuchLog, Overtaken, StoreError, no_such_log
from mexican_train.store.events import REVISED, StoredEvent
from mexican_train.store.followers import Followers
from mexican_train.store.kinds import E, Kind, S
from mexican_train.store.logs import Also, Commit, Store
from mexican_train.store.space import Need, Usage

IDLE_SECONDS = 600
_FEW_EVENTS = 20  # which are replayed sooner than a thread could be handed them
_RETRY_SECONDS = 1.0
_CHECK_SECONDS = 10.0  # for what nothing announces, such as pruning

_Log = Sequence[tuple[int, StoredEvent]]


@dataclass(slots=True)
class _Entry(Generic[S]):
    state: S | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    writing: asyncio.Future[None] | None = None
    usage: Usage = field(default_factory=Usage)
    users: int = 0
    used_at: float = 0.0


class LogCache(Generic[S, E]):
    """States never change, and one lock for each log orders those who would replace one."""

    def __init__(
        self,
        store: Store,
        kind: Kind[S, E],
        *,
        due_at: Callable[[S], float | None] = lambda _state: None,
        on_change: Callable[[S], None] = lambda _state: None,
        before_load: Callable[[str], Awaitable[None]] | None = None,
        on_forget: Callable[[str], None] = lambda _code: None,
        along_with: Callable[[S, S, Sequence[E]], Also | None] = lambda *_change: None,
    ) -> None:
        self._store = store
        self._kind = kind
        self._due_at = due_at
        self._on_change = on_change
        self._on_forget = on_forget
        self._along_with = along_with
        self._entries: dict[str, _Entry[S]] = {}
        self._before_load = before_load
        self.followers: Followers[S] = Followers()
        self._refreshing: set[asyncio.Task[None]] = set()
        self._check_at = 0.0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Meanwhile, follow what other processes do, and forget the logs that nobody uses."""
        soon = asyncio.get_running_loop().call_soon_threadsafe
        listening = self._store.listening(
            heard=lambda code, seq: soon(self._heard, code, seq),
            connected=lambda: soon(self._check_soon),
        )
        with listening, repeating(self._keep_up, _RETRY_SECONDS):
            try:
                yield
            finally:
                for task in self._refreshing:
                    task.cancel()

    def census(self) -> tuple[int, int]:
        """How many logs are in memory, and how many are followed."""
        return len(self._entries), len(self.followers)

    async def read(self, code: str) -> S:
        async with self._locked(code) as entry:
            return await self._current(code, entry)

    async def change(
        self,
        code: str,
        decide: Callable[[S], Sequence[E]],
        need: Callable[[S], Need] = lambda _state: Need.PLAY,
    ) -> S:
        """Commit the events that `decide` returns, publish the state after them, and return it."""
        async with self._locked(code) as entry:
            while True:
                state = await self._current(code, entry)
                if events := decide(state):
                    self._store.space.require_for_change(self._kind.name, entry.usage, need(state))
                with suppress(Overtaken):
                    return await self._commit(code, entry, state, events)

    @asynccontextmanager
    async def follow(
        self,
        code: str,
        follower: Callable[[S], None],
        attending: Callable[[S], AbstractContextManager[object]] = nullcontext,
    ) -> AsyncIterator[None]:
        """Call `follower` with the state now and after each change, all within `attending`.

        If the log is deleted meanwhile, the block is cut short with NoSuchLog, or if it
        turns out to be damaged, with Damaged.
        """
        following = asyncio.timeout(None)

        def leave() -> None:
            if not following.expired():
                following.reschedule(0)

        try:
            async with following:
                with ExitStack() as stack:
                    async with self._locked(code) as entry:
                        state = await self._current(code, entry)
                        stack.enter_context(attending(state))
                        follower(state)
                        stack.enter_context(self.followers.joined(code, follower, leave))
                    yield
        except TimeoutError:
            if not following.expired():
                raise
            kind = self._store.damages.refusal if code in self._store.damages else no_such_log
            raise kind(self._kind.name, code) from None

    async def create(
        self, new_code: Callable[[], str], events: Sequence[E], also: Also | None = None
    ) -> str:
        """Start a log under a code that nothing else has, and return the code."""
        self._store.space.require_for_new()
        while True:
            with suppress(Overtaken):
                async with self._locked(code := new_code()) as entry:
                    await self._commit(code, entry, self._kind.blank(code), events, also)
                return code

    async def refresh(self, code: str) -> None:
        """Catch up with whatever another process has appended."""
        async with self._locked(code) as entry:
            await self._catch_up(code, entry)

    async def reload(self) -> None:
        """Read every log in memory afresh."""
        for code in list(self._entries):
            async with self._locked(code) as entry:
                entry.state = None
            await self._reach(code, None)

    def _heard(self, code: str, seq: int) -> None:
        if code in self._entries:
            task = asyncio.create_task(self._reach(code, seq))
            self._refreshing.add(task)
            task.add_done_callback(self._refreshing.discard)

    async def _reach(self, code: str, seq: int | None) -> None:
        """Catch up, unless the state stands at `seq` already."""
        with surviving(f"catching up with {code}"), suppress(NoSuchLog):
            try:
                async with self._locked(code) as entry:
                    if entry.state is None or entry.state.seq != seq:
                        await self._catch_up(code, entry)
            except StoreError:
                self._check_soon()

    def _check_soon(self) -> None:
        self._check_at = 0.0

    async def _keep_up(self) -> None:
        if time.monotonic() >= self._check_at:
            self._check_at = time.monotonic() + _CHECK_SECONDS
            self._forget_idle()
            await self._check_all()

    async def _check_all(self) -> None:
        if not (codes := list(self._entries)):
            return
        try:
            heads = await asyncio.to_thread(self._store.heads, codes)
        except StoreError:
            self._check_soon()
            return
        for code in codes:
            entry = self._entries.get(code)
            if entry and (entry.state is None or entry.state.seq != heads.get(code)):
                await self._reach(code, heads.get(code))

    def _forget_idle(self) -> None:
        cutoff = time.monotonic() - IDLE_SECONDS
        for code, entry in list(self._entries.items()):
            if entry.used_at < cutoff and not self._is_needed(code, entry):
                self._forget(code)

    def _forget(self, code: str) -> None:
        del self._entries[code]
        self._on_forget(code)

    def _is_needed(self, code: str, entry: _Entry[S]) -> bool:
        return bool(entry.users or entry.writing) or code in self.followers

    @asynccontextmanager
    async def _locked(self, code: str) -> AsyncIterator[_Entry[S]]:
        entry = self._entries.get(code) or self._entries.setdefault(code, _Entry())
        entry.users += 1
        try:
            async with entry.lock:
                if entry.writing:  # left behind by a task that was cancelled
                    await asyncio.wait([entry.writing])
                yield entry
        finally:
            entry.users -= 1
            entry.used_at = time.monotonic()
            if entry.state is None and not self._is_needed(code, entry):
                self._forget(code)

    async def _current(self, code: str, entry: _Entry[S]) -> S:
        # A notice may still be on its way, so a shared database is asked every time.
        if entry.state is None or self._store.is_shared:
            return await self._catch_up(code, entry)
        return entry.state

    async def _catch_up(self, code: str, entry: _Entry[S]) -> S:
        if (state := entry.state) is not None:
            # Our own last event is missing if the log was pruned, or restored from a backup.
            with suppress(BadEvent):  # loading afresh tells whether it matters
                stored = await asyncio.to_thread(self._store.after, code, state.seq - 1)
                if stored and not any(REVISED in event.data for _, event in stored[1:]):
                    if not stored[1:]:
                        return state
                    usage = entry.usage.after(event for _, event in stored[1:])
                    return await self._advance(code, entry, state, stored[1:], usage)
            entry.state = None
        try:
            with self._store.damages.loading(self._kind.name, code):
                return await self._load(code, entry)
        except (NoSuchLog, Damaged):
            self.followers.dismiss(code)
            raise

    async def _load(self, code: str, entry: _Entry[S]) -> S:
        start, stored, usage = await asyncio.to_thread(self._fetch, code)
        if self._before_load:
            await self._before_load(code)
        return await self._advance(code, entry, start, stored, usage)

    def _fetch(self, code: str) -> tuple[S, _Log, Usage]:
        kind, store = self._kind, self._store
        if not (stored := store.latest(code, kind.name)):
            raise no_such_log(kind.name, code)
        start = kind.recalling(code, store.before(code, stored[0][0], *kind.lasting))
        return start, stored, Usage(store.size(code), len(stored))

    async def _advance(
        self, code: str, entry: _Entry[S], state: S, stored: _Log, usage: Usage
    ) -> S:
        entry.state = None
        if len(stored) <= _FEW_EVENTS:
            state, _listing = self._kind.replay(state, stored)
        else:
            state, _listing = await asyncio.to_thread(self._kind.replay, state, stored)
        entry.usage = usage
        self._publish(code, entry, state)
        return state

    def _publish(self, code: str, entry: _Entry[S], state: S) -> None:
        entry.state = state
        with surviving(f"acting on a change to {code}"):
            self._on_change(state)
        self.followers.show(code, state)

    async def _commit(
        self, code: str, entry: _Entry[S], before: S, events: Sequence[E], also: Also | None = None
    ) -> S:
        if not events:
            return before
        kind = self._kind
        state = replace(reduce(kind.apply, events, before), seq=before.seq + len(events))
        rows, listing = [*map(kind.codec.write, events)], kind.listing(state, events)
        also = also or self._along_with(before, state, events)
        commit = Commit(
            code, kind.name, before.seq + 1, rows, self._due_at(state), listing, also=also
        )
        usage = entry.usage.after(rows)
        entry.state = None  # if the write fails, the next reader asks the database

        loop, context = asyncio.get_running_loop(), copy_context()  # which says who pays
        answered: asyncio.Future[None] = loop.create_future()
        settled: asyncio.Future[None] = loop.create_future()

        def settle(written: Future[None]) -> None:
            entry.writing = None
            settled.set_result(None)
            if not answered.cancelled():  # first, so that its answer goes out before the pushes
                answered.set_result(None)
            if (error := written.exception()) is None:
                self._store.space.spend(usage.size - entry.usage.size)
                entry.usage = usage
                self._publish(code, entry, state)
            elif not isinstance(error, Overtaken):
                self._check_soon()  # it may have counted, and then watchers must be told

        def hand_back(written: Future[None]) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(settle, written, context=context)

        # The write goes ahead even if this task is cancelled, and so must what follows from it.
        writing, entry.writing = self._store.submit(commit), settled
        writing.add_done_callback(hand_back)
        await answered
        writing.result()
        return state
