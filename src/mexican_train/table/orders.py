"""A standing order: the moves that a player has chosen ahead, and what makes it stop.

It reads only its own seat's view. The moves are stored as that player's, so nothing marks them.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View

Stop: TypeAlias = Literal["double", "last_tile", "no_fit", "laid", "plan_cleared", "taken_back"]


@dataclass(frozen=True, slots=True)
class Order:
    train: tuple[Tile, ...] = ()  # still to be laid on the seat's own train
    only_move: bool = False  # a move with no alternative is made too
    stopped: Stop | None = None  # why `train` was given up

    def stopping(self, why: Stop) -> "Order":
        return replace(self, train=(), stopped=why) if self.train else self

    def move(self, view: View) -> Move | None:
        """What it plays now, if anything."""
        if self.train:
            return planned_move(self.train[0], view)
        return view.legal_moves[0] if self.only_move and len(view.legal_moves) == 1 else None

    def reviewed(self, view: View) -> "Order":
        """As it stands in a new position."""
        train = tuple(tile for tile in self.train if tile in view.hand)
        if not train:
            return self.stopping("laid")
        if view.turn == view.seat and planned_move(train[0], view) is None:
            return self.stopping("double" if view.binding else "no_fit")
        return replace(self, train=train)


def planned_move(tile: Tile, view: View) -> Move | None:
    """On a train that has forked it may fit both ways round, and the plan says which."""
    ways = [move for move in view.legal_moves if move.tile == tile and move.train == view.seat]
    return min(ways, key=lambda way: str(way.tile) != str(tile), default=None)
