"""Counting what each caller uses over time."""

import math
import time
from collections import OrderedDict
from typing import TypeVar

from mexican_train.server.guards.refusal import Refusal

_REMEMBERED = 50_000

_Value = TypeVar("_Value")


class Recent(OrderedDict[str, _Value]):
    """Forgets its oldest entries, so that callers can't fill our memory."""

    def keep(self, key: str, value: _Value) -> None:
        self[key] = value
        self.move_to_end(key)
        if len(self) > _REMEMBERED:
            self.popitem(last=False)


class Allowance:
    """Each caller may use `amount` at once, and regains it evenly over `seconds`."""

    def __init__(self, amount: int, seconds: float, complaint: str) -> None:
        self._amount, self._per_second, self._complaint = amount, amount / seconds, complaint
        self._used: Recent[tuple[float, float]] = Recent()

    def require(self, caller: str) -> None:
        excess = self._used_by(caller) + 1 - self._amount
        if excess > 0:
            wait = math.ceil(excess / self._per_second)
            raise Refusal(429, f"{self._complaint}: try again in {wait} s", wait)

    def spend(self, caller: str, amount: int = 1) -> None:
        self._used.keep(caller, (self._used_by(caller) + amount, time.monotonic()))

    def take(self, caller: str) -> None:
        self.require(caller)
        self.spend(caller)

    def _used_by(self, caller: str) -> float:
        if caller not in self._used:
            return 0
        used, at = self._used[caller]
        return max(0, used - (time.monotonic() - at) * self._per_second)
