"""Events as rows hold them. `kinds.py` turns them into typed ones."""

from typing import Any, NamedTuple

# In the data of an event that was appended as those before it were rewritten.
REVISED = "revised"


class StoredEvent(NamedTuple):
    """With a `checkpoint` in its data, loading can start from it."""

    kind: str
    data: dict[str, Any]
    at: float
