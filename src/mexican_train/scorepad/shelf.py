"""Every pad that this server knows."""

import asyncio
from collections.abc import Sequence
from copy import deepcopy

from mexican_train.identity.codes import new_code
from mexican_train.scorepad.pad import Pad
from mexican_train.store.cache import LogCache
from mexican_train.store.events import StoredEvent
from mexican_train.store.kinds import Codec, Kind
from mexican_train.store.logs import Listed, Listing, Store


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.pads = LogCache(store, PADS)

    async def open(self, events: Sequence[StoredEvent]) -> str:
        return await self.pads.create(new_code, events)

    async def kept_by(self, device: str) -> list[Listed]:
        return await asyncio.to_thread(self._store.listed, device, PADS)


def _listing(pad: Pad, _events: Sequence[StoredEvent]) -> Listing:
    setup = pad.setup
    summary = {
        "status": "finished" if pad.current is None else "playing",
        "players": [player.name for player in setup.players],
        "round": min(pad.rounds_begun, len(setup.engines)),
        "rounds": len(setup.engines),
    }
    return Listing(summary, {setup.keeper, *(p.device for p in setup.players if p.device)})


class _AsStored(Codec[StoredEvent]):
    def __init__(self) -> None:
        pass

    def write(self, event: StoredEvent) -> StoredEvent:
        return event

    def read(self, stored: StoredEvent) -> StoredEvent:
        return stored


def _apply(pad: Pad, event: StoredEvent) -> Pad:
    pad = deepcopy(pad)
    pad.apply(event)
    return pad


PADS = Kind("pad", Pad, _apply, _AsStored(), _listing)
