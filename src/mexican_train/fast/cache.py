"""Where compiled code is kept between runs."""

import hashlib
import os
import shutil
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

# Every folder of the package that has compiled code. A test finds any that is left out.
SOURCES = ("fast", "bots/compiled", "bots/expert")

_ANY_VERSION = "compiled-" + "[0-9a-f]" * 16
_LAST_USED = "last-used"
_KEPT_SECONDS = 7 * 24 * 3600


@cache
def folder() -> Path:
    """Named after all of `SOURCES`, as Numba's own check misses an edit to a callee's file."""
    package = Path(__file__).parents[1]
    sources = [path for name in SOURCES for path in sorted((package / name).glob("*.py"))]
    fingerprint = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("mexican-train", appauthor=False)
    return Path(base) / f"compiled-{fingerprint[:16]}"


def clear_old_versions() -> None:
    """Mark our folder as in use, and delete those that no other version has marked for a week.

    A program that loses its folder keeps what it has loaded, and compiles the rest again.
    """
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        (folder() / _LAST_USED).touch()
        for other in folder().parent.glob(_ANY_VERSION):
            mark = other / _LAST_USED
            if not mark.exists() or time.time() - mark.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(other, ignore_errors=True)  # which follows no link
