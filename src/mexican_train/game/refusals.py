"""Why a move that the round has refused is illegal, in a player's words."""

from collections.abc import Sequence
from itertools import pairwise

from mexican_train.game.moves import COMMUNITY, Move, TrainId
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.wording.said import Said


def why_not(move: Move, view: View, names: Sequence[str]) -> Said:
    """Made from the mover's own view, so a reason can't give a hidden tile away."""
    if view.turn is None:
        return Said("round_is_over")
    if move.tile is not None and move.train is not None:
        return _why_not_lay(move.tile, move.train, view, names)
    allowed = view.legal_moves[0]
    if allowed.tile is not None and allowed.train is not None:
        place = _place(allowed.train, view, names)
        if Move.PASS in view.legal_moves:
            return Said("cannot_draw_in_chain", train=place)
        return Said("must_play", tile=allowed.tile.upright(), train=place)
    if allowed == Move.DRAW:
        return Said("must_draw")
    if not view.pile_size:
        return Said("pile_is_empty")
    return Said("already_drawn")


def _why_not_lay(tile: Tile, train: TrainId, view: View, names: Sequence[str]) -> Said:
    if train not in view.trains:
        return Said("no_community_train") if train == COMMUNITY else Said("no_such_train")
    if tile not in view.hand:
        return Said("tile_not_held", tile=tile.upright())
    double = view.binding
    if double and (double.train != train or (double.number not in tile and view.ends(train)[1:])):
        place = _place(double.train, view, names)
        if view.rules.branches > 1:
            return Said("must_fill", number=double.number, train=place, count=double.needs)
        return Said("must_cover", number=double.number, train=place)

    place = _place(train, view, names)
    if view.must_cover is None and train != view.seat:
        assert view.seat is not None
        if view.in_opening:
            return Said("own_train_in_opening")
        if view.finder == view.seat and all(a.move == Move.DRAW for a in view.history):
            return Said("finder_starts_own_train")
        if view.rules.own_train_first and not view.trains[view.seat].tiles:
            return Said("start_own_train")
        if train != COMMUNITY and not view.trains[train].marked:
            return Said("train_is_closed", train=place)
        if train == COMMUNITY and view.rules.community == "late" and is_first_lap(view):
            return Said("community_is_late")

    ends = (double.number,) if double else view.ends(train)
    if fitting := [end for end in ends if end in tile]:
        return Said("wrong_way_round", tile=tile.starting_with(fitting[0]))
    return Said("tile_does_not_fit", tile=tile.upright(), train=place, ends=sorted(ends))


def is_first_lap(view: View) -> bool:
    """Whether someone has yet to finish a turn."""
    seats = [action.seat for action in view.history] + [view.turn]
    return sum(one != other for one, other in pairwise(seats)) < view.players


def _place(train: TrainId, view: View, names: Sequence[str]) -> Said:
    return train_name(train, names, view.seat)


def train_name(train: TrainId, names: Sequence[str], you: int | None = None) -> Said:
    """What a train is called, to a reader who sits in seat `you`."""
    if isinstance(train, str):
        return Said("community_train")
    return Said("your_train") if train == you else Said("their_train", name=names[train])
