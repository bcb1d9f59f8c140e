"""Which devices are at a table. This is not in the log: it is only ever about now."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

Whereabouts: TypeAlias = Literal["here", "away", "gone"]

AWAY_SECONDS = 4.0  # a reload takes less, so nobody sees it
GONE_SECONDS = 60.0  # only after this may others act in a person's place


class Attendance:
    """When each device was last seen at one table."""

    def __init__(
        self,
        known_since: float = 0.0,
        gone_after: float = GONE_SECONDS,
        latest_waking: Callable[[], float] = lambda: 0.0,
    ) -> None:
        self._latest_waking, self._woke_at = latest_waking, 0.0
        self.gone_after = gone_after
        # A server that has just started can't say that anyone has been gone for long.
        self._known_since = known_since
        self._seen: dict[str, float] = {}
        self._connections: Counter[str] = Counter()
        self._unreported: set[str] = set()
        self.revision = 0  # rises whenever something but time may have changed who is here

    def woke_at(self) -> float:
        """When the machine last woke or had its clock set. No wait counts from before then."""
        if (woke_at := self._latest_waking()) != self._woke_at:
            self._woke_at, now = woke_at, time.time()
            self._seen = {device: min(at, now) for device, at in self._seen.items()}
            self.doubt(max(woke_at, min(self._known_since, now)))
        return woke_at

    def saw(self, device: str) -> None:
        self._unreported.add(device)
        self.heard_of(device, time.time())

    def heard_of(self, device: str, at: float) -> None:
        if at > self._seen.get(device, 0.0):
            self._seen[device] = at
            self.revision += device not in self._connections

    def connect(self, device: str) -> None:
        self._connections[device] += 1
        self.revision += 1
        self.saw(device)

    def disconnect(self, device: str) -> None:
        self._connections -= Counter([device])
        self.revision += 1
        self.saw(device)

    def doubt(self, until: float) -> None:
        """We can't know who was here before `until`."""
        self._known_since = until
        self.revision += 1

    def report(self, connected_until: float) -> dict[str, float]:
        """Whom this server has seen since its last report, and when."""
        seen = {device: self._seen[device] for device in self._unreported}
        self._unreported.clear()
        return seen | dict.fromkeys(self._connections, connected_until)

    def next_change(self, now: float) -> float:
        """The first time after `now` at which anyone may become away or gone."""
        times = [self._known_since + self.gone_after]
        for device, at in self._seen.items():
            if device not in self._connections:
                times += at + AWAY_SECONDS, at + self.gone_after
        return min((at for at in times if at > now), default=math.inf)

    def of(self, devices: Iterable[str]) -> Whereabouts:
        self.woke_at()
        last_seen = 0.0
        for device in devices:
            if device in self._connections:
                return "here"
            last_seen = max(last_seen, self._seen.get(device, 0.0))
        now = time.time()
        if now - last_seen < min(AWAY_SECONDS, self.gone_after):
            return "here"
        return "gone" if now - max(last_seen, self._known_since) >= self.gone_after else "away"
