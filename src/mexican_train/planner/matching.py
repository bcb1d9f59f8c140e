"""The cheapest way to pair up at most twenty things: a minimum perfect matching."""

from math import inf

from mexican_train.planner.graph import members


def cheapest_pairs(costs: list[list[float]]) -> list[tuple[int, int]] | None:
    """The (lower, higher) rows of each pair, or None if there is no way to pair them all.

    `costs` is symmetric and holds whole numbers, or `inf` for a pair that can't be made.
    """
    prices = _prices(costs)
    if prices is None:
        return None
    # Every matching pays each price once. What is left of a cost is never negative and often
    # nothing, which lets the search stop early.
    choices = [
        sorted(
            (2 * line[column] - prices[row] - prices[column], column)
            for column in range(row + 1, len(line))
        )
        for row, line in enumerate(costs)
    ]
    at_least: dict[int, float] = {0: 0}
    partner = {0: 0}

    def solve(rows: int, limit: float) -> float:
        """The cost of pairing `rows` if it is under `limit`, or else a bound that is not."""
        floor = at_least.get(rows, 0)
        if floor >= limit or rows in partner:
            return floor
        rest = rows & rows - 1
        for cost, column in choices[(rows ^ rest).bit_length() - 1]:
            if cost >= limit or limit <= floor:
                break
            if rest >> column & 1:
                remainder = solve(rest ^ 1 << column, limit - cost)
                if cost + remainder < limit:
                    limit, partner[rows] = cost + remainder, column
        at_least[rows] = limit
        return limit

    rows = (1 << len(costs)) - 1
    # Most often some matching pays nothing, and looking for just that is much quicker.
    if solve(rows, 1) and solve(rows, inf) == inf:
        return None
    pairs = []
    while rows:
        row, column = next(members(rows)), partner[rows]
        pairs.append((row, column))
        rows ^= 1 << row | 1 << column
    return pairs


def _prices(costs: list[list[float]]) -> list[float] | None:
    """The highest prices for the rows such that no two add up to over twice their pair's cost.

    They are the duals of the assignment problem, found by the Hungarian method.
    """
    size = len(costs)
    row_price = [min(line) for line in costs]
    if inf in row_price:
        return None
    column_price = [0.0] * size
    owner: dict[int, int] = {}
    for newcomer in range(size):
        # Dijkstra's algorithm, through taken columns and their owners, to the nearest free one.
        distance = dict.fromkeys(range(size), inf)
        came_from: dict[int, int | None] = {}
        settled: dict[int, float] = {}
        row, so_far = newcomer, 0.0
        column: int | None = None
        while True:
            line, offset = costs[row], so_far - row_price[row]
            for other, known in distance.items():
                if (found := offset + line[other] - column_price[other]) < known:
                    distance[other], came_from[other] = found, column
            so_far = min(distance.values())
            if so_far == inf:
                return None
            nearest = [other for other, known in distance.items() if known == so_far]
            column = min(nearest, key=owner.__contains__)
            if column not in owner:
                break
            settled[column], row = distance.pop(column), owner[column]
        row_price[newcomer] += so_far
        for other, known in settled.items():
            row_price[owner[other]] += so_far - known
            column_price[other] -= so_far - known
        while (before := came_from[column]) is not None:
            owner[column], column = owner[before], before
        owner[column] = newcomer
    return [one + other for one, other in zip(row_price, column_price, strict=True)]
