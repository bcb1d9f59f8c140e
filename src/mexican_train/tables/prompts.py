"""One sentence on whose turn it is and what they must do."""

from collections.abc import Sequence

from mexican_train.game.moves import Move
from mexican_train.game.view import View


def prompt(view: View, names: Sequence[str]) -> str:
    """Made from the reader's own view, so it never says what someone else can play."""
    if view.turn is None:
        return "The round is over."
    double = None if view.must_cover is None else view.trains[view.must_cover].tiles[-1]
    if not view.legal_moves:
        name = names[view.turn]
        return f"{name} has to cover the {double}." if double else f"{name}'s turn."

    last = view.history[-1] if view.history else None
    first = view.legal_moves[0]
    if first.kind != "play":
        trouble = f"You can't cover the {double}" if double else "Nothing fits"
        if first == Move.DRAW:
            return f"{trouble}: draw a tile."
        if last == (view.seat, Move.DRAW):
            return f"You drew the {view.hand[-1]}, which doesn't fit: pass."
        return f"{trouble} and the pile is empty: pass."
    if double:
        return f"Your turn: cover the {double}."
    if Move.PASS in view.legal_moves:
        return "Lay the next tile on your train, or stop here."
    if last == (view.seat, Move.DRAW):
        return f"You drew the {view.hand[-1]}, and it fits: play it."
    if view.in_opening:
        return "Your turn: lay a chain on your own train."
    if last and last.seat == view.seat:
        return "Your double earns you another tile."
    if view.finder == view.seat and not last:
        return "You found the engine: start your own train."
    return "Your turn: play a tile."
