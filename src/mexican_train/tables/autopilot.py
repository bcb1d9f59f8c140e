"""Makes the moves that no person will: one timer for each table where one is due."""

import asyncio
import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from mexican_train.bots.loading import STAND_IN
from mexican_train.shared.chores import surviving
from mexican_train.store.cache import LogCache
from mexican_train.store.errors import NoSuchLog, StoreError
from mexican_train.store.events import Event
from mexican_train.tables import clock
from mexican_train.tables.pacing import due_at, is_automatic
from mexican_train.tables.table import Table
from mexican_train.tables.thinking import Thinking

_log = logging.getLogger(__name__)


class _Question(NamedTuple):
    code: str
    version: int
    level: str


class Autopilot:
    def __init__(self, tables: LogCache[Table], thinking: Thinking) -> None:
        self._tables = tables
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._turns: dict[asyncio.Task[None], str] = {}
        self._thinking = thinking
        self._questions: set[_Question] = set()  # what bots are thinking about
        self._stopped = False

    def notice(self, table: Table) -> None:
        """Set or clear the table's timer, after any change to it."""
        if timer := self._timers.pop(table.code, None):
            timer.cancel()
        if self._stopped:
            return
        if table.expert:
            self._thinking.expert.load()
        if (due := due_at(table)) is not None:
            loop = asyncio.get_running_loop()
            self._timers[table.code] = loop.call_later(due - time.time(), self._wake, table.code)

    def resume(self, codes: Iterable[str]) -> None:
        """Take these tables' overdue turns, but for those that a bot is thinking about."""
        for code in set(codes).difference(self._turns.values()):
            self._wake(code)

    def _wake(self, code: str) -> None:
        if timer := self._timers.pop(code, None):
            timer.cancel()
        turn = asyncio.create_task(self._take_turn(code))
        self._turns[turn] = code
        turn.add_done_callback(self._turns.pop)

    async def stop(self) -> None:
        self._stopped = True
        for timer in self._timers.values():
            timer.cancel()
        self._thinking.expert.close()  # or we would wait for every move in its queue
        await asyncio.gather(*self._turns, return_exceptions=True)
        self._thinking.close()

    async def _take_turn(self, code: str) -> None:
        # After any fault the move stays due in the database, so the hall's next sweep tries again.
        with surviving(f"a bot's turn at {code}"), suppress(NoSuchLog):
            try:
                await self._move_if_due(code)
            except StoreError as error:
                _log.warning("A bot at table %s has to wait: %s", code, error)

    async def _move_if_due(self, code: str) -> None:
        async with self._tables.read(code) as table:
            table.forget_the_future(time.time())
            if not _is_due(table):
                self.notice(table)
                return
            assert table.turn is not None
            name, view = table.room.names[table.turn], table.view(table.turn)
            question = _question(table)
        if question in self._questions:
            return
        self._questions.add(question)
        try:
            move = await self._thinking.move(code, name, question.level, view)
        finally:
            self._questions.remove(question)
        if not move:
            return  # it stays due, and the hall's sweeps ask again

        def unless_overtaken(table: Table) -> list[Event]:
            # Every server that holds the table gets this far, and the log takes the first.
            if not _is_due(table) or _question(table) != question:
                return []
            return move if is_automatic(table) else clock.run_out(table, move)

        async with self._tables.change(code, unless_overtaken):
            pass


def _question(table: Table) -> _Question:
    assert table.turn is not None
    return _Question(table.code, table.version, table.room.seats[table.turn].bot or STAND_IN)


def _is_due(table: Table) -> bool:
    due = due_at(table)
    return due is not None and due <= time.time()
