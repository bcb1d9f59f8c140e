"""The cheapest tiles to leave out so that the halves of the rest pair up: a minimum T-join."""

from heapq import heappop, heappush
from math import inf

from mexican_train.planner.graph import Links, members
from mexican_train.planner.matching import cheapest_pairs


def cheapest_join(
    links: Links, odd: list[int], toll: list[int], saving: list[int]
) -> list[tuple[int, int]] | None:
    """Tiles that join the `odd` numbers in pairs, but for one where the chain will end.

    A route pays the `toll` of each number that it passes through, and the number left over earns
    its `saving`. None if `links` can't join them.
    """
    size = len(odd)
    # The extra row and column stand for the chain's end.
    costs = [[inf] * (size + 1) for _ in range(size + 1)]
    routes = []
    later = sum(1 << number for number in odd)
    for row, number in enumerate(odd):
        later ^= 1 << number
        between, previous = _cheapest_routes(links, number, later, toll)
        routes.append(previous)
        for column in range(row + 1, size):
            costs[row][column] = costs[column][row] = between[odd[column]]
        costs[row][size] = costs[size][row] = -saving[number]

    pairs = cheapest_pairs(costs)
    if pairs is None:
        return None
    join = []
    for row, column in pairs:
        if column < size:
            here = odd[column]
            while here != odd[row]:
                join.append((here, routes[row][here]))
                here = routes[row][here]
    return join


def _cheapest_routes(
    links: Links, source: int, targets: int, toll: list[int]
) -> tuple[list[float], list[int]]:
    """Dijkstra's algorithm: for each target, the tolls on the cheapest way, and the way."""
    between = [inf] * len(links)
    previous = [source] * len(links)
    unseen = ~(1 << source)
    queue = [(0, source)]
    while queue and targets & unseen:
        cost, here = heappop(queue)
        # The cost lies on numbers, not on links, so the first route to a number is its cheapest.
        if fresh := links[here] & unseen:
            unseen ^= fresh
            for number in members(fresh):
                between[number] = cost
                previous[number] = here
                heappush(queue, (cost + toll[number], number))
    return between, previous
