"""The twin of `bots.splitmix`. A generator is one cell of an array of uint64."""

import numpy as np

from mexican_train.fast.compiling import Array, inlined

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)


@inlined
def next_word(generators: Array, which: int) -> Array:
    generators[which] = mixed = generators[which] + _STEP
    mixed = (mixed ^ mixed >> np.uint64(30)) * _FIRST
    mixed = (mixed ^ mixed >> np.uint64(27)) * _SECOND
    return mixed ^ mixed >> np.uint64(31)


@inlined
def below(generators: Array, which: int, bound: int) -> int:
    return int(np.int64(next_word(generators, which) >> np.uint64(32))) * bound >> 32


@inlined
def shuffle(tiles: Array, count: int, generators: Array, which: int) -> None:
    for last in range(count - 1, 0, -1):
        other = below(generators, which, last + 1)
        tiles[last], tiles[other] = tiles[other], tiles[last]
