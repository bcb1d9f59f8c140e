"""One sentence on whose turn it is and what they must do."""

from collections.abc import Sequence

from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.wording.said import Said


def prompt(view: View, names: Sequence[str]) -> Said:
    """Made from the reader's own view, so it never says what someone else can play."""
    if view.turn is None:
        return Said("prompt_round_over")
    double = view.binding and Tile(view.binding.number, view.binding.number)
    needs = view.binding.needs if view.binding and view.rules.branches > 1 else 0
    if not view.legal_moves:
        if needs:
            return Said("prompt_they_fill", name=names[view.turn], double=double, count=needs)
        if double:
            return Said("prompt_they_cover", name=names[view.turn], double=double)
        return Said("prompt_their_turn", name=names[view.turn])

    last = view.history[-1] if view.history else None
    first, has_drawn = view.legal_moves[0], last == (view.seat, Move.DRAW)
    if first == Move.DRAW and has_drawn:
        return Said("prompt_draw_again", tile=view.hand[-1])
    if first == Move.DRAW:
        return Said("prompt_draw_to_cover", double=double) if double else Said("prompt_draw")
    if first == Move.PASS and has_drawn:
        return Said("prompt_drew_miss", tile=view.hand[-1])
    if first == Move.PASS:
        return Said("prompt_pass_uncovered", double=double) if double else Said("prompt_pass")
    if needs:
        return Said("prompt_fill", double=double, count=needs)
    if double:
        return Said("prompt_cover", double=double)
    if Move.PASS in view.legal_moves:
        return Said("prompt_chain_on")
    if has_drawn:
        return Said("prompt_drew_fit", tile=view.hand[-1])
    if view.in_opening:
        return Said("prompt_chain")
    if last and last.seat == view.seat:
        return Said("prompt_extra_tile")
    return Said("prompt_finder") if view.finder == view.seat and not last else Said("prompt_play")
