"""A hint: the expert's move, and a reason for it."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from mexican_train import bots, fast
from mexican_train.coach.words import advice, reason
from mexican_train.game.view import View


class Hint(TypedDict):
    move: str
    advice: str
    reason: str


def hint(view: View, names: Sequence[str], seed: int) -> Hint:
    fast.require("coach")
    move = bots.create("expert", seed).choose(view)
    return {
        "move": str(move),
        "advice": advice(move, view, names),
        "reason": reason(move, view, names),
    }
