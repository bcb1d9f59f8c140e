"""The compiled round, on bit masks. Importing anything but this file and `cache` loads Numba."""

from functools import cache as remembered
from importlib import import_module
from importlib.util import find_spec

from mexican_train.game.errors import MexicanTrainError

NOT_INSTALLED = "needs Numba, which is not installed on this machine"


def is_installed() -> bool:
    """The one question here that doesn't load Numba."""
    return find_spec("numba") is not None


@remembered
def obstacle() -> str | None:
    """Why nothing can be compiled, as the end of a sentence about whatever needs it."""
    if not is_installed():
        return NOT_INSTALLED
    try:
        import_module("numba")
    except Exception as error:  # a mismatched NumPy or LLVM can raise anything
        said = str(error).strip().partition("\n")[0][:200] or type(error).__name__
        return f"needs Numba, which is installed but fails to load ({said})"
    return None


def is_available() -> bool:
    return obstacle() is None


def require(purpose: str) -> None:
    if not is_available():
        raise MexicanTrainError(f"{purpose} {obstacle()}")
