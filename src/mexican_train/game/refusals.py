"""Why a move that the round has refused is illegal, in a player's words."""

from collections.abc import Sequence

from mexican_train.game.moves import COMMUNITY, Move, TrainId
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.wording.said import Said


def why_not(move: Move, view: View, names: Sequence[str]) -> str:
    """Made from the mover's own view, so a reason can't give a hidden tile away."""
    if view.turn is None:
        return "the round is over"
    if move.tile is not None and move.train is not None:
        return _why_not_lay(move.tile, move.train, view, names)
    allowed = view.legal_moves[0]
    if allowed.tile is not None and allowed.train is not None:
        place = _place(allowed.train, view, names)
        if Move.PASS in view.legal_moves:
            return f"you can't draw now: lay another tile on {place}, or stop there"
        return f"you must play if you can, and your {allowed.tile.upright()} fits {place}"
    if allowed == Move.DRAW:
        return "you have to draw a tile before you can pass"
    if not view.pile_size:
        return "the pile is empty, so you have to pass"
    return "you have already drawn, so you have to pass"


def _why_not_lay(tile: Tile, train: TrainId, view: View, names: Sequence[str]) -> str:
    if train not in view.trains:
        return "there is no such train at this table"
    if tile not in view.hand:
        return f"you don't hold the {tile.upright()}"
    if view.must_cover not in (None, train):
        assert view.must_cover is not None
        number = view.trains[view.must_cover].end
        place = _place(view.must_cover, view, names)
        return f"the {number}-{number} on {place} has to be covered first"

    place = _place(train, view, names)
    if view.must_cover is None and train != view.seat:
        assert view.seat is not None
        if view.in_opening:
            return "in your first turn you may play only on your own train"
        if view.finder == view.seat and all(a.move == Move.DRAW for a in view.history):
            return "you found the engine, so your first tile goes on your own train"
        if view.rules.own_train_first and not view.trains[view.seat].tiles:
            return "you have to start your own train before you play on another"
        if train != COMMUNITY and not view.trains[train].marked:
            return f"{place} has no marker, so it is closed to you"

    end = view.trains[train].end
    if end in tile:
        return f"the joining half comes first: lay it as {tile.starting_with(end)}"
    return f"the {tile.upright()} doesn't fit {place}, which ends in {end}"


def _place(train: TrainId, view: View, names: Sequence[str]) -> Said:
    return train_name(train, names, view.seat)


def train_name(train: TrainId, names: Sequence[str], you: int | None = None) -> Said:
    """What a train is called, to a reader who sits in seat `you`."""
    if isinstance(train, str):
        return Said("community_train")
    return Said("your_train") if train == you else Said("their_train", name=names[train])
