"""Where the bots at tables think: the quick ones in a thread, the expert in a process."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from mexican_train import bots
from mexican_train.background.chores import surviving
from mexican_train.bots.loading import EXPERT, Readiness, failed
from mexican_train.game.moves import Move
from mexican_train.game.view import View
from mexican_train.live.expert import Expert
from mexican_train.table.commands.automatic import CarryOut
from mexican_train.table.model import Table
from mexican_train.table.occasions import Daily
from mexican_train.table.schedule import Task

_log = logging.getLogger(__name__)


class Bots:
    def __init__(self) -> None:
        # Its own thread, so that thinking never keeps the database's threads waiting.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="bot")
        self.expert = Expert()
        self._faults: dict[str, Readiness] = {}  # by table: one position's fault stops no other

    def expert_at(self, code: str) -> Readiness:
        return self._faults.get(code, self.expert.readiness)

    async def answer(self, table: Table, task: Task) -> CarryOut | None:
        """The task's move; or None if that has to wait for the expert."""
        if task.does != "move":
            return CarryOut(task, None)
        view, move = table.view(task.seat), None
        if len(view.legal_moves) == 1:
            move = view.legal_moves[0]
        elif task.level != EXPERT:
            with surviving(f"the {task.level} bot"):
                loop = asyncio.get_running_loop()
                move = await loop.run_in_executor(self._thread, _choose, task.level, view)
        elif (move := await self._ask_expert(table, view)) is None:
            return None
        self._faults.pop(table.code, None)
        return CarryOut(task, move)

    def close(self) -> None:
        self.expert.close()
        self._thread.shutdown()

    async def _ask_expert(self, table: Table, view: View) -> Move | None:
        code, occasion = table.code, table.setup.occasion
        seed = occasion.seed_for(view) if isinstance(occasion, Daily) else None
        try:
            return await self.expert.choose(view, seed)
        except Exception as error:
            if code not in self._faults:
                _log.exception("A fault in the expert at %s:", code)
            self._faults[code] = failed(error)
            return None


def _choose(level: str, view: View) -> Move:
    return bots.create(level, seed=secrets.randbits(32)).choose(view)
