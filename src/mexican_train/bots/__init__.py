"""Bots: a view goes in, a move comes out."""

from collections.abc import Callable
from typing import Protocol

from mexican_train import fast
from mexican_train.bots.chain import ChainBot
from mexican_train.bots.simple import GreedyBot, RandomBot
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.moves import Move
from mexican_train.game.view import View

__all__ = ["NAMES", "Bot", "create"]


class Bot(Protocol):
    """Anything that can play a seat."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        ...


def _expert(seed: int | None) -> Bot:
    fast.require("expert")
    from mexican_train.bots.expert.bot import ExpertBot  # late, as it loads Numba

    return ExpertBot(seed)


_BUILDERS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "greedy": lambda _seed: GreedyBot(),
    "chain": lambda _seed: ChainBot(),
    "expert": _expert,
}

NAMES: tuple[str, ...] = tuple(_BUILDERS)
"""The built-in bots, weakest first."""


def create(name: str, seed: int | None = None) -> Bot:
    """The built-in bot called `name`. The same seed gives the same choices."""
    if name not in NAMES:
        raise MexicanTrainError("no_such_bot", name=quoted(name), names=", ".join(NAMES))
    return _BUILDERS[name](seed)
