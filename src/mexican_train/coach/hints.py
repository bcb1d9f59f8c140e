"""A hint: the expert's move, and the reasons for it."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from mexican_train import bots, fast
from mexican_train.coach.differences import explain
from mexican_train.coach.reasons import advice, paragraph, reasons
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.rules import Rules
from mexican_train.game.view import View
from mexican_train.wording.said import Said

_FOR_THE_OTHERS = 1600  # rollouts, to find the next best move


class Hint(TypedDict):
    move: str
    advice: str
    reason: str


class Suggestion(NamedTuple):
    move: Move
    advice: Said
    reasons: list[Said]

    def worded(self) -> Hint:
        """In the reader's language, which a worker process doesn't know."""
        return {
            "move": str(self.move),
            "advice": str(self.advice),
            "reason": paragraph(self.reasons),
        }


def suggest(view: View, names: Sequence[str], seed: int) -> Suggestion:
    fast.require("coach")
    from mexican_train.coach.rating import gaps

    move = bots.create("expert", seed).choose(view)
    others = [other for other in view.legal_moves if other != move]
    if ranked := gaps(view, move, others, seed, _FOR_THE_OTHERS):
        _, said = explain(move, ranked[0].move, view, names, is_close=ranked[0].is_close)
    else:
        said = reasons(move, view, names)
    return Suggestion(move, advice(move, view, names), said)


def rehearse() -> None:
    """One hint in a small round, which compiles the coach or loads it from the cache."""
    match = Match(Rules.preset("classic", set=6), ["North", "South"])
    game = match.deal(seed=1)
    while len(game.legal_moves) == 1:
        game.play(game.legal_moves[0])
    suggest(match.view(game.turn), match.players, 1)
