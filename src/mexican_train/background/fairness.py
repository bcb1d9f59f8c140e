"""Taking turns between addresses, by the time that each has had."""

from collections import deque
from contextvars import ContextVar
from typing import Generic, TypeVar

T = TypeVar("T")

# Whose request the work is for. A task inherits it, so a bot's move is put down to whoever moved
# before it.
asker = ContextVar("asker", default="")
NOBODY = "(nobody)"  # is waiting for this work, so it goes last


class Crowded(Exception):
    """There is no room for the job in its queue."""


class FairQueue(Generic[T]):
    """The next job is the oldest of whoever has had the least time lately. It has no lock."""

    def __init__(self, most: int | None = None, most_each: int | None = None) -> None:
        self._most, self._most_each = most, most_each
        self._lines: dict[str, deque[T]] = {}
        # The seconds that each would have had by now from an even share, and who is ahead of that.
        self._share = 0.0
        self._had: dict[str, float] = {}

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def add(self, who: str, job: T) -> T | None:
        """When it is full, the last job of the longest line makes room, and is returned."""
        own, ousted = len(self._lines.get(who, ())), None
        if own == self._most_each:
            raise Crowded
        if self._most and len(self) == self._most:
            longest = max(self._lines.values(), key=len)
            if len(longest) <= own + 1:
                raise Crowded
            ousted = longest.pop()
        self._lines.setdefault(who, deque()).append(job)
        return ousted

    def remove(self, who: str, job: T) -> None:
        if job in (line := self._lines.get(who, deque())):
            line.remove(job)
            if not line:
                del self._lines[who]

    def take(self) -> tuple[str, T] | None:
        if not self._lines:
            return None
        who = min(self._lines, key=lambda it: (it == NOBODY, self._had.get(it, self._share)))
        job = (line := self._lines.pop(who)).popleft()
        if line:
            self._lines[who] = line  # at the back, which settles a tie
        return who, job

    def charge(self, who: str, seconds: float) -> None:
        self._had[who] = self._had.get(who, self._share) + seconds
        self._share += seconds / len(self._lines.keys() | {who})
        self._had = {it: had for it, had in self._had.items() if had > self._share}
