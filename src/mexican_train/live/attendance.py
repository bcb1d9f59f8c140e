"""Which devices are at which tables, kept in step with any other servers on the database."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from mexican_train.live.waking import Waking
from mexican_train.store.errors import StoreError
from mexican_train.store.sightings import Sighting, Sightings
from mexican_train.table.presence import Presence

# A connected device is vouched for this far ahead, to bridge the time between exchanges.
_VOUCH_SECONDS = 2.0
_TIDY_SECONDS = 600


@dataclass(slots=True)
class _AtTable:
    presence: Presence  # replaced at each change, so an old one tells whether any came
    connections: Counter[str] = field(default_factory=Counter)
    unreported: set[str] = field(default_factory=set)


class Attendance:
    def __init__(self, sightings: Sightings | None, patience: float, waking: Waking) -> None:
        self._sightings, self._waking = sightings, waking
        self._tidied_at = time.time()
        self._anywhere = Presence(patience=patience, known_since=time.time())
        self._tables: dict[str, _AtTable] = {}

    def at(self, code: str) -> Presence:
        if (woke_at := self._waking.latest()) != self._anywhere.woke_at:
            self._doubt(woke_at, woke_at)
        return self._tables[code].presence if code in self._tables else self._anywhere

    def saw(self, code: str, device: str) -> None:
        table = self._table(code)
        table.unreported.add(device)
        if device not in table.connections:
            self._note([Sighting(code, device, time.time())])

    @contextmanager
    def connected(self, code: str, device: str) -> Iterator[None]:
        table = self._table(code)
        table.connections[device] += 1
        table.presence = replace(table.presence, connected=frozenset(table.connections))
        try:
            yield
        finally:
            table.connections -= Counter([device])
            table.presence = replace(table.presence, connected=frozenset(table.connections))
            if code in self._tables:
                self.saw(code, device)

    async def look_up(self, code: str) -> None:
        """Learn who is at a table that this server is just loading."""
        self._table(code)
        if self._sightings:
            self._note(await asyncio.to_thread(self._sightings.exchange, [], [code]))

    def forget(self, code: str) -> None:
        self._tables.pop(code, None)

    async def exchange(self) -> None:
        """Tell the other servers who is here, and learn who is there. Call it every second."""
        if not self._sightings:
            return
        now, ours = time.time(), []
        for code, table in self._tables.items():
            seen = {device: table.presence.seen.get(device, now) for device in table.unreported}
            seen |= dict.fromkeys(table.connections, now + _VOUCH_SECONDS)
            ours += [Sighting(code, device, at) for device, at in seen.items()]
            table.unreported.clear()
        try:
            self._note(await asyncio.to_thread(self._sightings.exchange, ours, [*self._tables]))
            if now - self._tidied_at > _TIDY_SECONDS:
                self._tidied_at = now
                before = now - self._anywhere.patience - _TIDY_SECONDS
                await asyncio.to_thread(self._sightings.forget, before)
        except StoreError:  # nobody loses their seat for the time that the database was down
            self._doubt(time.time(), self._anywhere.woke_at)

    def _table(self, code: str) -> _AtTable:
        if code not in self._tables:
            self._tables[code] = _AtTable(replace(self._anywhere, loaded_at=time.time()))
        return self._tables[code]

    def _note(self, sightings: list[Sighting]) -> None:
        for code, device, at in sightings:
            table = self._tables.get(code)
            if table is None or device in table.connections:
                continue
            if at > table.presence.seen.get(device, 0):
                table.presence = replace(table.presence, seen={**table.presence.seen, device: at})

    def _doubt(self, until: float, woke_at: float) -> None:
        """We can't know who was here before `until`, nor trust any time after it."""
        self._anywhere = replace(self._anywhere, known_since=until, woke_at=woke_at)
        for table in self._tables.values():
            table.presence = replace(
                self._anywhere,
                connected=table.presence.connected,
                seen={device: min(at, until) for device, at in table.presence.seen.items()},
                loaded_at=min(table.presence.loaded_at, until),
            )
