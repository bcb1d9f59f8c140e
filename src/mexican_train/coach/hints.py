"""A hint: the expert's move, and the reasons for it."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from mexican_train import bots, fast
from mexican_train.coach.reasons import advice, paragraph, reasons
from mexican_train.game.moves import Move
from mexican_train.game.view import View
from mexican_train.wording.said import Said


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
    move = bots.create("expert", seed).choose(view)
    return Suggestion(move, advice(move, view, names), reasons(move, view, names))
