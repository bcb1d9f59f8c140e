"""Getting the expert ready in this process, in the background."""

from threading import Event, Thread
from typing import Literal, NamedTuple

from mexican_train import bots, fast
from mexican_train.game.errors import first_line
from mexican_train.game.match import Match
from mexican_train.game.rules import Rules
from mexican_train.wording.said import Said

EXPERT = "expert"
STAND_IN = "chain"

State = Literal["checking", "loading", "compiling", "ready", "unavailable"]
Reason = Literal["no_numba", "broken_numba", "failed"]


class Readiness(NamedTuple):
    """Whether the expert can move. Only `compiling` has a percentage, and `unavailable` a why."""

    state: State
    percent: int | None = None
    reason: Reason | None = None
    detail: Said | None = None


NO_NUMBA = Readiness("unavailable", None, "no_numba", Said("expert_lacks_numba"))


def failed(error: Exception) -> Readiness:
    return Readiness("unavailable", None, "failed", Said("expert_failed", error=first_line(error)))


class Loading:
    """Starts at once. `readiness` is replaced from another thread."""

    def __init__(self) -> None:
        self.readiness = Readiness("checking")
        self._ended = Event()
        Thread(target=self._run, daemon=True).start()

    def wait(self, seconds: float) -> Readiness:
        """How things stand after `seconds`, or as soon as it has ended."""
        self._ended.wait(seconds)
        return self.readiness

    def _run(self) -> None:
        try:
            self.readiness = self._load()
        except Exception as error:
            self.readiness = failed(error)
        self._ended.set()

    def _load(self) -> Readiness:
        if not fast.is_installed():
            return NO_NUMBA
        if obstacle := fast.obstacle("expert"):
            return Readiness("unavailable", None, "broken_numba", obstacle)
        self.readiness = Readiness("loading")
        from mexican_train.bots.expert.compile_watch import watching

        with watching(self._note_progress):
            _rehearse()
        return Readiness("ready")

    def _note_progress(self, percent: int) -> None:
        self.readiness = Readiness("compiling", percent)


def _rehearse() -> None:
    """Play one small round, which compiles the expert or loads it from the cache."""
    match = Match(Rules.preset("classic", set=6), ["North", "South"])
    game, expert = match.deal(seed=1), bots.create(EXPERT, seed=1)
    while game.turn is not None:
        game.play(expert.choose(match.view(game.turn)))
