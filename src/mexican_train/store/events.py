"""Events as rows hold them. `kinds.py` turns them into typed ones."""

from typing import Any, NamedTuple


class StoredEvent(NamedTuple):
    """With a `checkpoint` in its data, loading can start from it."""

    kind: str
    data: dict[str, Any]
    at: float
