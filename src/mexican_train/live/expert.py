"""The expert at a server's tables. It thinks in a process of its own, which alone loads Numba."""

import asyncio
import logging
import os
import secrets
from contextlib import suppress
from functools import cache

from mexican_train import bots, fast
from mexican_train.background.worker import Urgency, Worker, WorkerLost
from mexican_train.bots.loading import EXPERT, NO_NUMBA, Loading, Readiness, failed
from mexican_train.game.moves import Move
from mexican_train.game.view import View

_STUCK_SECONDS = 120.0  # for one job, not counting its wait behind others
_REPORT_SECONDS = 0.25
_CHECK_SECONDS = 20.0  # the longest that a request waits to learn whether Numba loads
_FIRST_REST, _LONGEST_REST = 1.0, 600.0  # seconds before another try

# For the tests, which start hundreds of servers.
_ONLY_ON_DEMAND = "_MEXICAN_TRAIN_SKIP_PRECOMPILING"

_log = logging.getLogger(__name__)


def is_only_on_demand() -> bool:
    return bool(os.environ.get(_ONLY_ON_DEMAND))


class Expert:
    """Every move that it gives is the expert's."""

    def __init__(self) -> None:
        self.readiness = Readiness("checking") if fast.is_installed() else NO_NUMBA
        self._worker = Worker(EXPERT, Urgency.MOVE)
        self._loading: asyncio.Task[None] | None = None
        self._checked = asyncio.Event()
        self._rest = _FIRST_REST
        self._is_closed = False

    @property
    def jobs(self) -> int:
        return self._worker.jobs

    @property
    def is_busy(self) -> bool:
        return self._worker.jobs > 0

    def start(self) -> None:
        """Load it as the server starts, before any table needs it."""
        if not is_only_on_demand():
            self.load()

    def load(self) -> None:
        if self._loading is None and self.readiness != NO_NUMBA and not self._is_closed:
            self._loading = asyncio.create_task(self._load())

    async def checked(self) -> None:
        """Wait for any check that is under way, of whether it can play at all."""
        if self._loading:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._checked.wait(), _CHECK_SECONDS)

    async def choose(self, view: View, seed: int | None = None) -> Move | None:
        """Its move, however long that takes; or None if it isn't ready."""
        self.load()
        if self.readiness.state != "ready":
            return None
        try:
            move = await self._worker.run(_choose, view, seed, limit=_STUCK_SECONDS)
        except WorkerLost as error:
            if self.readiness.state == "ready" and not self._is_closed:
                self._note(failed(error))
                self._loading = asyncio.create_task(self._load())
            return None
        self._rest = _FIRST_REST
        return move

    def close(self) -> None:
        self._is_closed = True
        if self._loading:
            self._loading.cancel()
        self._worker.close()

    async def _load(self) -> None:
        while True:
            if self.readiness.reason == "failed":
                await asyncio.sleep(self._rest)
                self._rest = min(2 * self._rest, _LONGEST_REST)
            try:
                self._note(await self._worker.run(_go_on_loading, limit=_STUCK_SECONDS))
            except Exception as error:
                self._note(failed(error))
            if self.readiness.state == "ready":
                return
            if self.readiness.reason in ("no_numba", "broken_numba"):
                await asyncio.to_thread(self._worker.close)
                return

    def _note(self, readiness: Readiness) -> None:
        if readiness.detail and readiness != self.readiness:
            _log.warning("No expert for now: %s", readiness.detail)
        self.readiness = readiness
        if readiness.state != "checking":
            self._checked.set()


# The rest runs in the expert's process.

_loading = cache(Loading)


def _go_on_loading() -> Readiness:
    readiness = _loading().wait(_REPORT_SECONDS)
    if readiness.reason:
        _loading.cache_clear()  # so that another try starts afresh
    return readiness


def _choose(view: View, seed: int | None) -> Move:
    return bots.create(EXPERT, seed=secrets.randbits(32) if seed is None else seed).choose(view)
