"""The `expert` bot: a learned judge picks the likely moves, and rollouts choose among them."""

import json
import math
import secrets
from functools import cache
from importlib.resources import files

import numpy as np

from mexican_train.bots.order import mover, ordered_moves
from mexican_train.bots.splitmix import SplitMix64
from mexican_train.fast.compiling import Array
from mexican_train.fast.search import Search
from mexican_train.game.moves import Move
from mexican_train.game.view import View

ROLLOUTS = 1000

_CANDIDATES = 4
_HOPELESS = 4.0  # points behind the judge's favourite
_ENDGAME_TILES = 2
_JUDGE_WORTH = 150  # in deals: how far its opinion counts beside the rollouts'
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
        opinions = search.opinions(moves)
        running = np.argsort(-opinions, kind="stable")
        if min(view.hand_sizes) <= _ENDGAME_TILES:
            # Rollouts are now short and sure, and the judge can't see who is about to go out.
            running, opinions = running[: 2 * _CANDIDATES], opinions / 4
        else:
            running = running[opinions[running] > opinions.max() - _HOPELESS][:_CANDIDATES]

        # Successive halving: each stage gets an even share, and drops the worse half of the moves.
        stages = math.ceil(math.log2(len(running)))
        scores = np.zeros((len(running), 0, view.players))
        for _ in range(stages if self._rollouts else 0):
            deals = max(1, effort(view, self._rollouts) // (stages * len(running)))
            fresh = search.roll_out([moves[index] for index in running], deals)
            scores = np.concatenate([scores, fresh], axis=1)
            merits = _worth(view, scores).sum(axis=1) + _JUDGE_WORTH * opinions[running]
            better = np.argsort(-merits, kind="stable")[: (len(running) + 1) // 2]
            running, scores = running[better], scores[better]
        return moves[int(running[0])]


def effort(view: View, rollouts: int) -> int:
    """Fewer rollouts where each is long, so that two players with huge hands don't wait."""
    for_tiles = min(1, _USUAL_TILES / sum(view.hand_sizes)) ** 2
    for_own_share = min(1, view.players / 4) ** 1.75  # its own turns are a rollout's slow part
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
