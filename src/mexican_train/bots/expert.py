"""The `expert` bot: a learned judge picks the likely moves, and rollouts choose among them."""

import json
import math
import secrets
from collections.abc import Callable
from functools import cache
from importlib.resources import files

import numpy as np

from mexican_train.bots.order import mover, ordered_moves
from mexican_train.bots.splitmix import SplitMix64
from mexican_train.fast.compiling import Array
from mexican_train.fast.search import Search
from mexican_train.game.moves import Move
from mexican_train.game.view import View

ROLLOUTS = 1300  # the most for one decision

_CANDIDATES = 6
_HOPELESS = 16.0  # points behind the judge's favourite
_FIRST_DEALS = 32
_DOUBT = 2.0  # standard errors
_NEGLIGIBLE = 0.1  # points
_ENDGAME_TILES = 2
_JUDGE_WORTH = 50  # in deals: how far its opinion counts beside the rollouts'
_USUAL_TILES = 50  # in all hands together; with more, a rollout takes much longer
_LUCK = 14.0  # how far one round moves a player's chances, in points
_CARE_FOR_WINNING = 0.7  # the rest of its care is for points


@cache
def network() -> Array:
    return np.array(json.loads((files(__package__) / "judge.json").read_text()), np.float32)


class ExpertBot:
    """Its effort is a count of rollouts, never a time, so a seed reproduces a game."""

    def __init__(self, seed: int | None = None, rollouts: int = ROLLOUTS) -> None:
        self._generator = SplitMix64(secrets.randbits(64) if seed is None else seed)
        self._rollouts = rollouts

    def choose(self, view: View) -> Move:
        moves = ordered_moves(view)
        if len(moves) == 1:
            return moves[0]
        search = Search(view, network(), self._generator.next())

        def worth_of(chosen: Array, deals: int) -> Array:
            return _worth(view, search.roll_out([moves[index] for index in chosen], deals))

        opinions = search.opinions(moves)
        if min(view.hand_sizes) <= _ENDGAME_TILES:
            opinions /= 4  # rollouts are now short and sure, and see who is about to go out
        return moves[race(opinions, worth_of, effort(view, self._rollouts))]


def race(opinions: Array, worth_of: Callable[[Array, int], Array], rollouts: int) -> int:
    """The best move's index. Moves drop out as they fall behind, so close calls get the effort."""
    running = np.argsort(-opinions, kind="stable")[:_CANDIDATES]
    running = running[opinions[running] > opinions.max() - _HOPELESS]
    worths = np.zeros((len(running), 0))
    while len(running) > 1 and rollouts >= len(running):
        deals = min(max(_FIRST_DEALS, worths.shape[1] // 2), rollouts // len(running))
        rollouts -= deals * len(running)
        worths = np.hstack([worths, worth_of(running, deals)])
        evidence = worths.shape[1] + _JUDGE_WORTH
        merits = (worths.sum(axis=1) + _JUDGE_WORTH * opinions[running]) / evidence
        order = np.argsort(-merits, kind="stable")
        running, worths, merits = running[order], worths[order], merits[order]
        doubt = _DOUBT * (worths - worths[0]).std(axis=1) / math.sqrt(evidence)
        might_win = merits + doubt > merits[0] + _NEGLIGIBLE
        might_win[0] = True
        running, worths = running[might_win], worths[might_win]
    return int(running[0])


def effort(view: View, rollouts: int) -> int:
    """Fewer rollouts where each is long, so that two players with huge hands don't wait."""
    for_tiles = min(1, _USUAL_TILES / sum(view.hand_sizes)) ** 2
    for_own_share = min(1, view.players / 4) ** 2.25  # its own turns are a rollout's slow part
    return int(rollouts * for_tiles * for_own_share)


def lead(view: View, scores: Array) -> Array:
    """The average rival's points less the mover's own."""
    own = scores[..., mover(view)]
    return (scores.sum(axis=-1) - own) / (view.players - 1) - own


def _worth(view: View, scores: Array) -> Array:
    """The lead, bent towards whatever most raises the chance of winning the match."""
    if view.totals is None or view.rounds_left is None:
        return lead(view, scores)
    spread = _LUCK * math.sqrt(view.rounds_left + 0.05)
    totals = scores + np.array(view.totals)
    odds = np.exp((totals.min(axis=-1, keepdims=True) - totals) / spread)
    chance = odds[..., mover(view)] / odds.sum(axis=-1)
    per_point = max(0.02, float(np.mean(chance * (1 - chance)))) / spread
    return _CARE_FOR_WINNING * chance / per_point + (1 - _CARE_FOR_WINNING) * lead(view, scores)
