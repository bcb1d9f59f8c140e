"""Reviews of the finished rounds at this server's tables. Each is worked out once, and stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from mexican_train.coach import stored
from mexican_train.coach.findings import Findings
from mexican_train.live.records import extract_round
from mexican_train.store.errors import Overtaken, StoreError
from mexican_train.store.extracts import Extract
from mexican_train.store.logs import Store
from mexican_train.store.reviews import Key, findings_of, keep

# Takes a round's events, its number counted from 1, a seat, and whether to name its player.
Reviewer = Callable[[Extract, int, int, bool], Awaitable[Findings]]

_PAST_ANY = 1000  # round or seat; the database would choke on a huge number

_log = logging.getLogger(__name__)


class Reviews:
    def __init__(self, store: Store, reviewer: Reviewer) -> None:
        self._store, self._reviewer = store, reviewer
        self._under_way: dict[Key, asyncio.Task[Findings]] = {}

    async def of(self, code: str, round: int, seat: int, *, named: bool = False) -> Findings:
        """A finished round, counted from 1. It is for the caller to say who may see it."""
        key = Key(code, round, seat, named)
        if key not in self._under_way:
            self._under_way[key] = job = asyncio.create_task(self._find(key))
            job.add_done_callback(lambda _: self._forget(key))
        # Whoever stops waiting leaves it running, for the next to ask.
        return await asyncio.shield(self._under_way[key])

    async def ready(self, code: str, round: int, seat: int, named: bool = False) -> Findings | None:
        """The same, but only if it is stored already."""
        return await asyncio.to_thread(self.kept, Key(code, round, seat, named))

    def kept(self, key: Key) -> Findings | None:
        """`ready`, but it blocks."""
        if not (0 < key.round < _PAST_ANY and 0 <= key.seat < _PAST_ANY):
            return None
        texts = findings_of(self._store, key)
        return stored.read(*texts) if texts else None

    async def ensure(self, key: Key) -> None:
        """Have it stored, or raise why it can't be."""
        found = await self.of(key.code, key.round, key.seat, named=key.named)
        if not await self.ready(*key):
            await asyncio.to_thread(keep, self._store, key, *stored.written(found))

    async def _find(self, key: Key) -> Findings:
        if found := await self.ready(*key):
            return found
        extract = await asyncio.to_thread(extract_round, self._store, key.code, key.round)
        found = await self._reviewer(extract, key.round, key.seat, key.named)
        try:
            with suppress(Overtaken):
                await asyncio.to_thread(keep, self._store, key, *stored.written(found))
        except StoreError as error:
            _log.warning("A review at %s was not stored: %s", key.code, error)
        return found

    def _forget(self, key: Key) -> None:
        job = self._under_way.pop(key)
        if not job.cancelled():
            job.exception()  # or asyncio logs a refusal that nobody stayed to hear
