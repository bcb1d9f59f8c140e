"""Who is looking at a table on this server.

An open socket doesn't prove it: the tab may be hidden, or the phone asleep. So a page says when it
has shown a view, and when it goes out of sight.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

Who: TypeAlias = tuple[str, str]  # a table's code, and a device


@dataclass(eq=False, slots=True)
class Look:
    """One socket. A program is taken to see all that it is sent, until it says otherwise."""

    who: Who
    is_program: bool
    seen: dict[Who, int]
    last_sent: int = 0
    is_hidden: bool = False

    def sent(self, seq: int) -> None:
        self.last_sent = seq
        if self.is_program and not self.is_hidden:
            self.heard("seen")

    def heard(self, word: str) -> None:
        if word in ("seen", "hidden"):
            self.is_hidden = word == "hidden"
        if word == "seen":
            self.seen[self.who] = max(self.last_sent, self.seen.get(self.who, 0))


class Looking:
    def __init__(self) -> None:
        self._looks: dict[Who, set[Look]] = {}
        self._seen: dict[Who, int] = {}

    def look(self, code: str, device: str, is_program: bool) -> Look:
        return Look((code, device), is_program, self._seen)

    @contextmanager
    def through(self, look: Look) -> Iterator[None]:
        looks = self._looks.setdefault(look.who, set())
        looks.add(look)
        try:
            yield
        finally:
            looks.remove(look)
            if not looks:
                del self._looks[look.who]

    def seems_to_be(self, code: str, device: str) -> bool:
        return any(not look.is_hidden for look in self._looks.get((code, device), ()))

    def take_seen(self) -> dict[Who, int]:
        """The last `seq` that each device saw at each table, since this was last asked."""
        seen = dict(self._seen)
        self._seen.clear()
        return seen
