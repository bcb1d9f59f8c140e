"""Generated photos that the reader should get right."""

import random

from mexican_train.game.tiles import Tile
from training import scenes

DOUBLE_TWELVE = [Tile(high, low) for high in range(13) for low in range(high + 1)]


def easy_scene(seed, tiles=None):
    """An RGB array and the tiles in it: these (up to 12), or five drawn from the seed."""
    tiles = random.Random(seed).sample(DOUBLE_TWELVE, 5) if tiles is None else list(tiles)
    return scenes.easy_scene(seed, [(tile.first, tile.second) for tile in tiles]).picture, tiles
