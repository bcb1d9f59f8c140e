"""Where the bots at tables think: the quick ones in a thread, the expert in a process."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from mexican_train import bots
from mexican_train.bots.loading import EXPERT, Readiness, failed
from mexican_train.game.moves import Move
from mexican_train.game.view import View
from mexican_train.shared.chores import surviving
from mexican_train.store.events import Event, event
from mexican_train.tables.expert import Expert
from mexican_train.tables.table import notice

_log = logging.getLogger(__name__)


class Thinking:
    def __init__(self) -> None:
        # Its own thread, so that thinking never keeps the database's threads waiting.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="bot")
        self.expert = Expert()
        self._faults: dict[str, Readiness] = {}  # by table: one position's fault stops no other

    def expert_at(self, code: str) -> Readiness:
        return self._faults.get(code, self.expert.readiness)

    async def move(self, code: str, name: str, level: str, view: View) -> list[Event]:
        """The move for the seat called `name`, and any news of it. Nothing, if it has to wait."""
        move: Move | None = view.legal_moves[0]
        news = []
        if len(view.legal_moves) > 1 and level == EXPERT:
            move = await self._ask_expert(code, view)
        elif len(view.legal_moves) > 1:
            # No other bot could stand in, and the table would wait for ever on this position.
            news = [notice(f"The bot playing {name} failed, so its first legal move was made.")]
            with surviving(f"the {level} bot"):
                loop = asyncio.get_running_loop()
                move, news = await loop.run_in_executor(self._thread, _choose, level, view), []
        if move is None:
            return []
        self._faults.pop(code, None)
        return [event("move", move=str(move), automatic=True), *news]

    def close(self) -> None:
        self._thread.shutdown()

    async def _ask_expert(self, code: str, view: View) -> Move | None:
        try:
            return await self.expert.choose(view)
        except Exception as error:
            if code not in self._faults:
                _log.exception("A fault in the expert at %s:", code)
            self._faults[code] = failed(error)
            return None


def _choose(level: str, view: View) -> Move:
    return bots.create(level, seed=secrets.randbits(32)).choose(view)
