"""From a hand of tiles to its best chain."""

from collections.abc import Iterable

from mexican_train.game.errors import MexicanTrainError, NotationError, quoted
from mexican_train.game.tiles import HIGHEST_NUMBER, Tile, full_set
from mexican_train.planner.graph import walk
from mexican_train.planner.search import best_links

_NUMBERS = range(HIGHEST_NUMBER + 1)
# More than any hand's pips or halves, so the second goal only ever breaks ties.
_FIRST_GOAL = 1 + sum(tile.pips for tile in full_set(HIGHEST_NUMBER))
_WORTH_OF_A_HALF = {
    "tiles": [_FIRST_GOAL + number for number in _NUMBERS],
    "pips": [_FIRST_GOAL * number + 1 for number in _NUMBERS],
}


def best_chain(hand: Iterable[Tile], start: int, by: str = "tiles") -> list[Tile]:
    """The proven best chain in `hand` from the open end `start`, each tile joining half first.

    `by="tiles"` wants the most tiles, then the most pips; `by="pips"` the other way about.
    The answer doesn't depend on the hand's order, and is empty when no tile has `start`.
    """
    if by not in _WORTH_OF_A_HALF:
        raise MexicanTrainError("no_such_goal", goal=quoted(by))
    if start not in _NUMBERS:
        raise NotationError("no_such_start", start=quoted(start), highest=HIGHEST_NUMBER)
    links = [0] * len(_NUMBERS)
    for tile in hand:
        if not isinstance(tile, Tile):
            raise NotationError(f"{quoted(tile)} is not a Tile: make one with Tile.parse")
        if links[tile.first] >> tile.second & 1:
            raise NotationError("in_hand_twice", tile=tile)
        links[tile.first] |= 1 << tile.second
        links[tile.second] |= 1 << tile.first
    doubles = sum(others & 1 << number for number, others in enumerate(links))
    links = [others & ~(1 << number) for number, others in enumerate(links)]

    chain = []
    numbers = walk(best_links(links, doubles, start, _WORTH_OF_A_HALF[by]), start)
    for step, number in enumerate(numbers):
        if step:
            chain.append(Tile(numbers[step - 1], number))
        # A double goes in at its first chance, so that the chain covers it if it can.
        if doubles >> number & 1:
            doubles ^= 1 << number
            chain.append(Tile(number, number))
    return chain
