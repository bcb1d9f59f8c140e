"""Events as rows hold them. `kinds.py` turns them into typed ones."""

import time
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict


class StoredEvent(NamedTuple):
    """With a `checkpoint` in its data, loading can start from it."""

    kind: str
    data: dict[str, Any]
    at: float


def event(kind: str, **data: Any) -> StoredEvent:
    return StoredEvent(kind, data, time.time())


class Stored(BaseModel):
    """A value that goes into events as JSON, so a new field needs a default."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
