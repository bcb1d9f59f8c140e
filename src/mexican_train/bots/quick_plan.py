"""The chain that the `chain` bot means to lay: a search of bounded effort, on bit masks."""

from collections.abc import Iterable

from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile

NODE_BUDGET = 3000
_TILE_WORTH = 1 << 20  # more than any hand can cost, so length always comes first


def quick_plan(hand: Iterable[Tile], start: int, rules: Rules) -> list[Tile]:
    """The longest chain from `start`, then the costliest, among the first NODE_BUDGET tried.

    The search lays a double as soon as it can, which never shortens a chain, and otherwise
    tries the highest number first. A set of tiles ends on one number whatever its order, so a
    second order of the same tiles costs one try and goes no further. The first of equal chains
    wins. So a plan whose search ended within the budget is still the plan once its first tile,
    or a spare, has gone.
    """
    links = [0] * (rules.set + 1)  # bit b of links[a]: the hand holds a-b
    worth = [[0] * len(links) for _ in links]
    for tile in hand:
        for a, b in (tile.first, tile.second), (tile.second, tile.first):
            links[a] |= 1 << b
            worth[a][b] = _TILE_WORTH + rules.cost(tile)

    ends = [start]
    best_ends, best_worth, nodes_left = [start], 0, NODE_BUDGET
    seen: set[int] = set()  # sets of tiles, with a bit for each tile

    def extend(end: int, so_far: int, used: int) -> None:
        nonlocal best_ends, best_worth, nodes_left
        if so_far > best_worth:
            best_ends, best_worth = ends.copy(), so_far
        untried = links[end] & 1 << end or links[end]
        while untried and nodes_left:
            nodes_left -= 1
            other = untried.bit_length() - 1
            untried ^= 1 << other
            longer = used | 1 << len(links) * max(end, other) + min(end, other)
            if longer in seen:
                continue
            seen.add(longer)
            links[end] &= ~(1 << other)
            links[other] &= ~(1 << end)
            ends.append(other)
            extend(other, so_far + worth[end][other], longer)
            ends.pop()
            links[end] |= 1 << other
            links[other] |= 1 << end

    extend(start, 0, 0)
    return list(map(Tile, best_ends, best_ends[1:]))
