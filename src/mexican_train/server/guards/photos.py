"""Room in memory for the photos that are arriving, waiting or being read."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request
from starlette.types import Message

from mexican_train.background.fairness import asker
from mexican_train.game.errors import MexicanTrainError
from mexican_train.server.errors import TooBig, TooMany
from mexican_train.server.guards.sizes import read_body

SCAN = "/api/scan"
_LARGEST_EACH, _LARGEST_IN_ALL = 2, 6


class PhotoRoom:
    """It counts bytes as they come, so a party's small photos all fit, and a promise holds none."""

    def __init__(self, largest: int, seconds: float = 120) -> None:
        self._largest, self._seconds = largest, seconds
        self._held: Counter[str] = Counter()

    @asynccontextmanager
    async def holding(self, request: Request) -> AsyncIterator[bytes]:
        """The request's body, which counts against its address until the block ends."""
        address, taken = asker.get(), 0

        async def receive() -> Message:
            nonlocal taken
            message = await request.receive()
            size = len(message.get("body", b""))
            taken += size
            self._held[address] += size
            if (
                self._held[address] > _LARGEST_EACH * self._largest
                or self._held.total() > _LARGEST_IN_ALL * self._largest
            ) and taken <= self._largest:
                raise TooMany("photos_busy")
            return message

        declared = request.headers.get("content-length", "").encode("latin-1")
        try:
            try:
                async with asyncio.timeout(self._seconds):
                    photo = await read_body(receive, declared, self._largest)
            except TimeoutError:
                raise MexicanTrainError("photo_too_slow", seconds=self._seconds) from None
            except TooBig:
                raise TooBig("photo_too_big", megabytes=self._largest / 2**20) from None
            yield photo
        finally:
            self._held -= Counter({address: taken})  # which also drops whoever holds nothing
