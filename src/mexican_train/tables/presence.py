"""Which devices are at a table. This is not in the log: it is only ever about now."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias

Whereabouts: TypeAlias = Literal["here", "away", "gone"]

AWAY_SECONDS = 4.0  # a reload takes less, so nobody sees it
GONE_SECONDS = 60.0  # only after this may others act in a person's place


class Attendance:
    """When each device was last seen at one table."""

    def __init__(self, known_since: float = 0.0, gone_after: float = GONE_SECONDS) -> None:
        self.gone_after = gone_after
        # A server that has just started can't say that anyone has been gone for long.
        self._known_since = known_since
        self._seen: dict[str, float] = {}
        self._connections: Counter[str] = Counter()

    def saw(self, device: str, at: float | None = None) -> None:
        self._seen[device] = max(self._seen.get(device, 0.0), at or time.time())

    def connect(self, device: str) -> None:
        self._connections[device] += 1
        self.saw(device)

    def disconnect(self, device: str) -> None:
        self._connections -= Counter([device])
        self.saw(device)

    def of(self, devices: Iterable[str]) -> Whereabouts:
        last_seen = 0.0
        for device in devices:
            if device in self._connections:
                return "here"
            last_seen = max(last_seen, self._seen.get(device, 0.0))
        now = time.time()
        if now - last_seen < min(AWAY_SECONDS, self.gone_after):
            return "here"
        return "gone" if now - max(last_seen, self._known_since) >= self.gone_after else "away"
