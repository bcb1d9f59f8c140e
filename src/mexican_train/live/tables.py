"""The loop: take a command or what is due, decide, commit, publish, and see what is due next."""

import asyncio
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from weakref import WeakValueDictionary

from mexican_train.background.chores import repeating, surviving
from mexican_train.identity.codes import new_code, new_private_code
from mexican_train.live import needs
from mexican_train.live.attendance import Attendance
from mexican_train.live.audience import Audience
from mexican_train.live.bots import Bots
from mexican_train.live.logs import TABLES
from mexican_train.live.waking import BEAT_SECONDS, Waking
from mexican_train.store.cache import LogCache
from mexican_train.store.errors import NoSuchLog, StoreError
from mexican_train.store.logs import Also, Store
from mexican_train.table.commands import Command, decide
from mexican_train.table.commands.automatic import needs_expert
from mexican_train.table.commands.lobby import OpenRematch, PointToRematch
from mexican_train.table.events import Event, SetUp
from mexican_train.table.model import Table
from mexican_train.table.presence import GONE_SECONDS, Moment
from mexican_train.table.schedule import Task, due

_SWEEP_SECONDS = 2.0
_FAR_SECONDS = 7200  # a task further off is left to a sweep, so its table needn't stay in memory

_log = logging.getLogger(__name__)


class LiveTables:
    def __init__(self, store: Store, patience: float = GONE_SECONDS) -> None:
        self._store, self._waking, self.bots = store, Waking(), Bots()
        self.attendance = Attendance(store.sightings, patience, self._waking)
        self._logs = LogCache(
            store,
            TABLES,
            due_at=lambda it: task.at if (task := due(it, self.now(it.code))) else None,
            on_change=self._changed,
            before_load=self.attendance.look_up,
            on_forget=self.attendance.forget,
            along_with=lambda *change: self.along_with(*change),
        )
        self.read, self.refresh = self._logs.read, self._logs.refresh
        self.census = self._logs.census
        self._audience = Audience(self._logs.followers, self.now)
        self._under_way: dict[str, tuple[Task, asyncio.Task[None]]] = {}
        self._swept_since: float | None = None  # the waking after which every task was begun
        self._rematching: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._is_stopping = False
        self.on_change: Callable[[Table], None] = lambda _table: None
        # Given a table before and after some events, what else to store in their transaction.
        self.along_with: Callable[[Table, Table, Sequence[Event]], Also | None] = lambda *_: None

    def now(self, code: str) -> Moment:
        return Moment(time.time(), self.attendance.at(code), self.bots.expert_at(code))

    async def open(self, command: Command, also: Also | None = None) -> str:
        """Open a table, and return its code."""
        events = decide(Table(""), command, self.now(""))
        # Any given deck may be today's: a decision of that deal can be tried again.
        is_private = any(isinstance(it, SetUp) and it.setup.occasion for it in events)
        return await self._logs.create(new_private_code if is_private else new_code, events, also)

    async def do(self, code: str, command: Command) -> Table:
        """The table once the command's events are committed, and its watchers have been told."""
        return await self._logs.change(
            code,
            lambda table: decide(table, command, self.now(code)),
            lambda table: needs.at_table(table, command),
        )

    async def rematch(self, code: str, device: str) -> str:
        """The code of the table that follows this one. The first to ask opens it."""
        async with self._rematching.setdefault(code, asyncio.Lock()):
            last = await self.read(code)
            last.require_seat(device)
            opened = last.setup.rematch or await self.open(OpenRematch(device, last))
            return (await self.do(code, PointToRematch(opened))).setup.rematch or opened

    def watch(
        self, code: str, device: str | None, watcher: Callable[[Table], None]
    ) -> AbstractAsyncContextManager[None]:
        """Call `watcher` with the table now and after each change. `device` counts as present."""

        @contextmanager
        def attending(table: Table) -> Iterator[None]:
            with self.attendance.connected(code, device) if device else nullcontext():
                self._audience.show_if_outdated(code)
                self._audience.note_shown(table)
                yield

        return self._logs.follow(code, watcher, attending)

    def _changed(self, table: Table) -> None:
        if table.code in self._logs.followers:
            self._audience.note_shown(table)
        self._schedule(table)
        self.on_change(table)

    def _schedule(self, table: Table) -> None:
        """Begin whatever is due, and drop what no longer is."""
        task = None if self._is_stopping else due(table, self.now(table.code))
        if table.code in self._under_way:
            if self._under_way[table.code][0] == task:
                return
            # This may be the job whose move has just been committed: the store finishes that.
            self._under_way.pop(table.code)[1].cancel()
        if needs_expert(table):
            self.bots.expert.load()
        if task and task.at < time.time() + _FAR_SECONDS:
            self._under_way[table.code] = task, asyncio.create_task(self._carry_out(table, task))

    async def _carry_out(self, table: Table, task: Task) -> None:
        # After any fault the task stays due in the database, so the next sweep tries again.
        with _bearing_faults(table.code):
            await asyncio.sleep(task.at - time.time())
            if command := await self.bots.answer(table, task):
                await self.do(table.code, command)
        if self._under_way.get(table.code) == (task, asyncio.current_task()):
            del self._under_way[table.code]

    async def _sweep(self) -> None:
        """Pick up the tasks left undone by a restart, a fault, or an expert not ready."""
        before = time.time() - _SWEEP_SECONDS  # or another server may be about to do them
        if (woke_at := self._waking.latest()) != self._swept_since:
            before = sys.float_info.max  # the stored times may be by a clock that was wrong
            await self._logs.reload()
        with _bearing_faults("any table"):
            for code in await asyncio.to_thread(self._store.due, TABLES.name, before):
                with _bearing_faults(code):
                    self._schedule(await self.read(code))
            self._swept_since = woke_at

    async def _show_who_is_there(self) -> None:
        """People become away or gone by time passing, which no event announces."""
        await self.attendance.exchange()
        self._audience.show_all_outdated()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._logs.running():
            self.bots.expert.start()
            try:
                with (
                    repeating(self._waking.beat, BEAT_SECONDS),
                    repeating(self._sweep, _SWEEP_SECONDS),
                    repeating(self._show_who_is_there, 1),
                ):
                    yield
            finally:
                self._is_stopping = True
                for _, job in self._under_way.values():
                    job.cancel()
                self.bots.close()


@contextmanager
def _bearing_faults(where: str) -> Iterator[None]:
    with surviving(f"a bot's turn at {where}"), suppress(NoSuchLog):
        try:
            yield
        except StoreError as error:
            _log.warning("A bot at %s has to wait: %s", where, error)
