"""The bots of a match in the terminal."""

from collections.abc import Mapping
from contextlib import suppress
from threading import Thread

from mexican_train import bots, fast
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.moves import Move
from mexican_train.game.view import View

_PATIENCE = 3.0  # seconds; only loading or compiling takes the expert this long


def check_level(level: str) -> None:
    if level == "expert":
        fast.require("the expert")
    else:
        bots.create(level)


class Opponents:
    def __init__(self, levels: list[str], own: Mapping[str, bots.Bot], *, exact: bool) -> None:
        for level in levels:
            if ":" not in level:
                check_level(level)
            elif level not in own:
                raise MexicanTrainError(
                    f"this match is against {quoted(level)}: name it with --resume --bots"
                )
        self._own, self._exact = own, exact
        self._search: Thread | None = None

    @property
    def note(self) -> str:
        is_late = self._search is not None and self._search.is_alive()
        return "The expert is warming up; the chain bot stands in." if is_late else ""

    def choose(self, level: str, view: View, seed: int) -> Move:
        if level in self._own:
            return self._own[level].choose(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if level != "expert" or self._exact:
            return bots.create(level, seed).choose(view)
        found: list[Move] = []

        def search() -> None:
            with suppress(MexicanTrainError):
                found.append(bots.create(level, seed).choose(view))

        if not self.note:
            self._search = Thread(target=search, daemon=True)
            self._search.start()
            self._search.join(_PATIENCE)
        return found[0] if found else bots.create("chain").choose(view)
