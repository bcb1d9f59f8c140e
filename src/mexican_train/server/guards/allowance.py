"""Counting what each caller uses over time."""

import math
import time

from limits import RateLimitItem
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from mexican_train.server.errors import TooMany


class Allowance:
    """A caller's period starts at their first use. `code` is the refusal's."""

    def __init__(self, rate: RateLimitItem, code: str) -> None:
        self._rate, self._code = rate, code
        # A fixed window forgets a caller when it ends. The moving one keeps their key for ever.
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def require(self, caller: str) -> None:
        ends_at, remaining = self._limiter.get_window_stats(self._rate, caller)
        if not remaining:
            raise TooMany(self._code, seconds=max(1, math.ceil(ends_at - time.time())))

    def spend(self, caller: str) -> None:
        self._limiter.hit(self._rate, caller)

    def take(self, caller: str) -> None:
        self.require(caller)
        self.spend(caller)
