"""How much a log, an address and the whole database may store."""

import json
import logging
import math
import time
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from mexican_train.game.errors import MexicanTrainError
from mexican_train.store.errors import StoreError
from mexican_train.store.events import StoredEvent

ROW_BYTES = 100  # about what a row takes besides its data, with its index
_DAY_SECONDS = 86_400
_OVERDRAFT = 1.1  # of the database's cap, for the chat and such of matches under way

# The address that a request came from. A bot's move inherits that of the move that it answers.
payer: ContextVar[str | None] = ContextVar("payer", default=None)

_log = logging.getLogger(__name__)


class NoRoom(MexicanTrainError):
    """A table, a pad or an address has stored all that it may."""


class Need(Enum):
    """How much a change matters, as how many times over a limit it is still let through."""

    EXTRA = 1  # the match can do without it
    REPAIR = 2  # a match may be stuck without it, but it can be repeated without end
    RESCUE = 3  # a repair that must still work when the others have run out
    PLAY = math.inf  # a match has only so many, and none is ever refused


class Usage(NamedTuple):
    """A log's size, and how many events loading it would replay."""

    size: int = 0
    events: int = 0

    def after(self, added: Iterable[StoredEvent]) -> "Usage":
        size, events = self
        for event in added:
            size += len(json.dumps(event.data)) + ROW_BYTES
            events = 1 if "checkpoint" in event.data else events + 1
        return Usage(size, events)


@dataclass(frozen=True)
class Quotas:
    """In bytes, apart from `events`."""

    table: float = math.inf
    pad: float = math.inf
    events: float = math.inf
    address: float = math.inf  # in a day
    database: float = math.inf


class Space:
    def __init__(self) -> None:
        self.quotas = Quotas()
        self._database_size = 0
        self._was_full = False
        self._spent: Counter[str] = Counter()
        self._day_ends = 0.0

    def require_for_change(self, kind: str, usage: Usage, need: Need) -> None:
        quotas, leeway = self.quotas, need.value
        most = quotas.pad if kind == "pad" else quotas.table
        if usage.size >= most * leeway or usage.events >= quotas.events * leeway:
            if kind == "pad":
                raise NoRoom("pad_at_limit")
            raise NoRoom("table_at_limit" if usage.size >= most * leeway else "round_at_limit")
        self.require_of_address(leeway)
        if need is Need.EXTRA and self._database_size >= quotas.database * _OVERDRAFT:
            raise StoreError("server_full")

    def require_for_new(self) -> None:
        if self._database_size >= self.quotas.database:
            raise StoreError("server_full")
        self.require_of_address()

    def require_of_address(self, leeway: float = 1) -> None:
        address = payer.get()
        if address is not None and self._today()[address] >= self.quotas.address * leeway:
            hours = math.ceil((self._day_ends - time.monotonic()) / 3600)
            raise NoRoom("network_at_limit", hours=hours)

    def spend(self, size: int) -> None:
        self._database_size += size  # until it is next measured
        if (address := payer.get()) is not None:
            self._today()[address] += size

    def note_database_size(self, size: int) -> None:
        is_full = size >= self.quotas.database
        if is_full and not self._was_full:
            _log.warning(
                "The database holds %.1f MB, which is its cap, so no new table or pad can open. "
                "Matches under way go on. Prune it, or raise --max-db-mb.",
                size / 1e6,
            )
        self._database_size, self._was_full = size, is_full

    def _today(self) -> Counter[str]:
        if time.monotonic() >= self._day_ends:
            self._spent, self._day_ends = Counter(), time.monotonic() + _DAY_SECONDS
        return self._spent
