"""Short work in a thread. Python runs one thread at a time, so each address has a ration."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from mexican_train.background.fairness import Crowded, asker

T = TypeVar("T")

_SHARE = 0.05  # of a core
_BURST = 1.0  # seconds of work that an address can do before it is held to its share
_MOST_EACH = 64


class Briefly(Protocol):
    """Does short work away from the event loop, as `Pacing.run` does."""

    async def __call__(self, work: Callable[[], T]) -> T: ...


@dataclass
class _Ration:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    jobs: int = 0
    paid_up_at: float = 0.0  # when its share will have covered all its work so far


class Pacing:
    """An address does one job at a time, and rests after using more than its share."""

    def __init__(self) -> None:
        self._rations: dict[str, _Ration] = {}
        self._tidied_at = time.monotonic()

    @property
    def jobs(self) -> int:
        return sum(it.jobs for it in self._rations.values())

    async def run(self, work: Callable[[], T]) -> T:
        self._forget_the_idle()
        ration = self._rations.setdefault(asker.get(), _Ration())
        if ration.jobs == _MOST_EACH:
            raise Crowded
        ration.jobs += 1
        try:
            async with ration.turn:
                if (rest := ration.paid_up_at - time.monotonic() - _BURST / _SHARE) > 0:
                    await asyncio.sleep(rest)
                return await asyncio.to_thread(_charged, work, ration)
        finally:
            ration.jobs -= 1

    def _forget_the_idle(self) -> None:
        if (now := time.monotonic()) - self._tidied_at > _BURST / _SHARE:
            self._tidied_at = now
            self._rations = {
                who: it for who, it in self._rations.items() if it.jobs or it.paid_up_at > now
            }


def _charged(work: Callable[[], T], ration: _Ration) -> T:
    began = time.thread_time()  # waiting for the database costs nothing
    try:
        return work()
    finally:
        cost = (time.thread_time() - began) / _SHARE
        ration.paid_up_at = max(ration.paid_up_at, time.monotonic()) + cost
