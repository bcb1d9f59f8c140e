"""The compiled round, on bit masks. Importing anything but this file and `cache` loads Numba."""

from functools import cache as remembered
from importlib import import_module
from importlib.util import find_spec
from typing import Literal

from mexican_train.game.errors import MexicanTrainError, first_line
from mexican_train.wording.said import Said

Purpose = Literal["expert", "coach", "speed"]

# What to say if Numba is missing, and if it is broken.
_CODES: dict[Purpose, tuple[str, str]] = {
    "expert": ("expert_lacks_numba", "expert_has_broken_numba"),
    "coach": ("coach_lacks_numba", "coach_has_broken_numba"),
    "speed": ("speed_lacks_numba", "speed_has_broken_numba"),
}


def is_installed() -> bool:
    """The one question here that doesn't load Numba."""
    return find_spec("numba") is not None


def is_available() -> bool:
    return is_installed() and _load_error() is None


def obstacle(purpose: Purpose) -> Said | None:
    """Why nothing can be compiled, if that is so."""
    missing, broken = _CODES[purpose]
    if not is_installed():
        return Said(missing)
    return Said(broken, error=error) if (error := _load_error()) else None


def require(purpose: Purpose) -> None:
    if why := obstacle(purpose):
        raise MexicanTrainError(why)


@remembered
def _load_error() -> str | None:
    try:
        import_module("numba")
    except Exception as error:  # a mismatched NumPy or LLVM can raise anything
        return first_line(error)
    return None
