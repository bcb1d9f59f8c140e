"""Where compiled code is kept between runs."""

import hashlib
import os
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


@cache
def folder() -> Path:
    """Named after all of `fast/`, since Numba's own check misses an edit to a callee's file."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    fingerprint = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("mexican-train", appauthor=False)
    return Path(base) / f"compiled-{fingerprint[:16]}"
