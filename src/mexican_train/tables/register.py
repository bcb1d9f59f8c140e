"""The attendance at every table, kept in step with any other servers on the same database."""

import asyncio
import time
from collections.abc import Iterable
from weakref import WeakValueDictionary

from mexican_train.store.errors import StoreError
from mexican_train.store.sightings import Sighting, Sightings
from mexican_train.tables.presence import Attendance
from mexican_train.tables.waking import Waking

# A connected device is vouched for this far ahead, to bridge the time between exchanges.
_VOUCH_SECONDS = 2.0
_TIDY_SECONDS = 600


class Register:
    def __init__(self, sightings: Sightings | None, gone_after: float, waking: Waking) -> None:
        self._waking = waking
        self._sightings = sightings
        self._gone_after = gone_after
        self._known_since = self._tidied_at = time.time()
        # Outlives a table's state, which is thrown away whenever a commit fails.
        self._tables: WeakValueDictionary[str, Attendance] = WeakValueDictionary()

    def at(self, code: str) -> Attendance:
        fresh = Attendance(self._known_since, self._gone_after, self._waking.latest)
        return self._tables.setdefault(code, fresh)

    async def look_up(self, code: str) -> None:
        """Learn who is at a table that this server is just loading."""
        if self._sightings:
            self._note(await asyncio.to_thread(self._sightings.exchange, [], [code]))

    async def exchange(self) -> None:
        """Tell the other servers who is here, and learn who is there. Call it every second."""
        if not self._sightings:
            return
        now, tables = time.time(), dict(self._tables)
        ours = [
            Sighting(code, device, at)
            for code, attendance in tables.items()
            for device, at in attendance.report(now + _VOUCH_SECONDS).items()
        ]
        try:
            self._note(await asyncio.to_thread(self._sightings.exchange, ours, tables))
            if now - self._tidied_at > _TIDY_SECONDS:
                self._tidied_at = now
                before = now - self._gone_after - _TIDY_SECONDS
                await asyncio.to_thread(self._sightings.forget, before)
        except StoreError:
            # Nobody loses their seat for the time that the database was down.
            self._known_since = time.time()
            for attendance in tables.values():
                attendance.doubt(self._known_since)

    def _note(self, sightings: Iterable[Sighting]) -> None:
        for code, device, at in sightings:
            if attendance := self._tables.get(code):
                attendance.heard_of(device, at)
