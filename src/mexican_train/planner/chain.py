"""From a hand of tiles to its best chain."""

from collections.abc import Iterable

from mexican_train.game.errors import NotationError, quoted
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import HIGHEST_NUMBER, Tile
from mexican_train.game.view import View
from mexican_train.planner.goals import NUMBERS, worth_by
from mexican_train.planner.graph import walk
from mexican_train.planner.search import best_links


def best_chain(
    hand: Iterable[Tile], start: int, by: str = "tiles", rules: Rules | None = None
) -> list[Tile]:
    """The proven best chain in `hand` from the open end `start`, each tile joining half first.

    `by="tiles"` wants the most tiles, then the most pips; `by="pips"` the other way about; and
    `by="points"` the most that `rules` would charge for, then the most tiles. Among equals, it
    is one that doesn't end on a double.
    The answer doesn't depend on the hand's order, and is empty when no tile has `start`.
    """
    worth = worth_by(by, rules)
    if start not in NUMBERS:
        raise NotationError("no_such_start", start=quoted(start), highest=HIGHEST_NUMBER)
    links = [0] * len(NUMBERS)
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
    numbers = walk(best_links(links, doubles, start, worth), start)
    for step, number in enumerate(numbers):
        if step:
            chain.append(Tile(numbers[step - 1], number))
        # A double goes in at its first chance, so that the chain covers it if it can.
        if doubles >> number & 1:
            doubles ^= 1 << number
            chain.append(Tile(number, number))
    return chain


def best_for_own_train(view: View, by: str) -> list[Tile]:
    """A seat's best chain from any open end of its train, as its table scores."""
    assert view.seat is not None
    chains = (best_chain(view.hand, end, by, view.rules) for end in view.ends(view.seat))
    return max(chains, key=worth_by(by, view.rules).of)
