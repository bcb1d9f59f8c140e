"""What an operator may ask a server to do by itself: watch the database's size, and prune it."""

import asyncio
import logging
import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from mexican_train.background.chores import repeating
from mexican_train.live.logs import TABLES
from mexican_train.live.pads import PADS
from mexican_train.store import maintenance
from mexican_train.store.errors import StoreError
from mexican_train.store.logs import Store
from mexican_train.store.summaries import DAMAGED, Listed

_MEASURE_SECONDS = 5
_PRUNE_SECONDS = 3600
_DAY_SECONDS = 86_400
_OWN_TIME_DAYS = 90  # a match over days is not abandoned any sooner

_log = logging.getLogger(__name__)


class Upkeep(NamedTuple):
    cap: float = math.inf  # on the database, in bytes
    abandoned_days: int | None = None  # after which what is unfinished is deleted


NO_UPKEEP = Upkeep()


@contextmanager
def keeping_up(store: Store, abandoned_days: int | None) -> Iterator[None]:
    async def measure() -> None:
        await asyncio.to_thread(_measure, store)

    async def prune() -> None:
        assert abandoned_days
        await asyncio.to_thread(_prune_abandoned, store, abandoned_days)

    with ExitStack() as chores:
        if math.isfinite(store.space.quotas.database):
            _measure(store)  # before the first request
            chores.enter_context(repeating(measure, _MEASURE_SECONDS))
        if abandoned_days:
            chores.enter_context(repeating(prune, _PRUNE_SECONDS))
        yield


def _measure(store: Store) -> None:
    with suppress(StoreError):  # which /healthz and every change report
        store.space.note_database_size(maintenance.size_of(store))


def _is_abandoned(old: Listed) -> bool:
    """What can't be read may have been finished, so it stays."""
    if old.summary["status"] in ("finished", DAMAGED):
        return False
    is_recent = old.updated_at > time.time() - _OWN_TIME_DAYS * _DAY_SECONDS
    return not (old.summary.get("own_time") and is_recent)


def _prune_abandoned(store: Store, days: int) -> None:
    cutoff = time.time() - days * _DAY_SECONDS
    try:
        old = (it for kind in (TABLES, PADS) for it in store.unchanged_since(kind, cutoff))
        codes = [it.code for it in old if _is_abandoned(it)]
        deleted = maintenance.delete_unchanged_in_turn(store, codes, cutoff)
    except StoreError as error:
        _log.warning("Pruning will be tried again in an hour: %s", error)
        return
    if deleted:
        _log.warning("Pruned unfinished tables and pads, unchanged for %d days: %d", days, deleted)
