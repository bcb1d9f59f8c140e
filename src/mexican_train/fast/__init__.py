"""The compiled round, on bit masks. Importing anything but this file and `cache` loads Numba."""

from importlib.util import find_spec

from mexican_train.game.errors import MexicanTrainError


def is_available() -> bool:
    return find_spec("numba") is not None


def require(purpose: str) -> None:
    if not is_available():
        raise MexicanTrainError(f"{purpose} needs Numba, which is not installed on this machine")
