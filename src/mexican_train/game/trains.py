"""A train, the shape that branching doubles give it, and a double that waits for tiles."""

from typing import NamedTuple

from mexican_train.game.moves import TrainId
from mexican_train.game.tiles import Tile

HUB = -1


class Train(NamedTuple):
    """A train: its tiles in the order laid, its open end, and whether it has a marker.

    Of several ends, `end` is its oldest open double's, or else the newest.
    """

    tiles: tuple[Tile, ...]
    end: int
    marked: bool


class OpenDouble(NamedTuple):
    train: TrainId
    number: int
    needs: int  # how many more tiles


class Shape(NamedTuple):
    """How a train's tiles join. A tile is known by its index in the train, and the hub by -1."""

    ends: tuple[int, ...]  # a number for each tile that could join, oldest first
    tips: tuple[int, ...] = (HUB,)  # the tile at each of those ends
    parents: tuple[int, ...] = ()  # the tile that each tile joins

    def with_tile(self, tile: Tile, on: int, branches: int) -> "Shape":
        """`on` is the tile that it joins."""
        at, count = self.tips.index(on), branches if tile.is_double else 1
        return Shape(
            self.ends[:at] + self.ends[at + 1 :] + (tile.second,) * count,
            self.tips[:at] + self.tips[at + 1 :] + (len(self.parents),) * count,
            (*self.parents, on),
        )

    def oldest_tip(self, number: int) -> int:
        return self.tips[self.ends.index(number)]
