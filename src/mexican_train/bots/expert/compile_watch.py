"""How far Numba has got with the expert. Importing this loads Numba."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import event
from numba.extending import is_jitted

from mexican_train.bots.expert import position, search

_events: Any = event  # which has no types
_is_jitted: Any = is_jitted


@contextmanager
def watching(report: Callable[[int], None]) -> Iterator[None]:
    """Report the percentage of the expert's functions that are compiled, only if any has to be."""
    waiting = _called_by([search._judge, search._roll_out, position._replay])
    total = len(waiting)

    class Counter(_events.Listener):  # type: ignore[misc]
        def on_start(self, _compiling: Any) -> None:
            report(100 * (total - len(waiting)) // (total + 1))  # saving them is the last step

        def on_end(self, compiling: Any) -> None:
            waiting.discard(compiling.data["dispatcher"])
            self.on_start(compiling)

    with _events.install_listener("numba:compile", Counter()):
        yield


def _called_by(functions: list[Any]) -> set[Any]:
    """These compiled functions, and all that they reach."""
    found = set()
    while functions:
        if (function := functions.pop()) not in found:
            found.add(function)
            source = function.py_func
            functions += filter(_is_jitted, map(source.__globals__.get, source.__code__.co_names))
    return found
