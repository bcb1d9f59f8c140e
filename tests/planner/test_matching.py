import random
from itertools import combinations
from math import inf

from mexican_train.planner.matching import cheapest_pairs


def brute_force(costs, rows):
    if not rows:
        return 0
    first, *rest = rows
    return min(
        costs[first][one] + brute_force(costs, [n for n in rest if n != one]) for one in rest
    )


def test_agrees_with_brute_force():
    rng = random.Random(1)
    for _ in range(500):
        size, missing, spread = rng.choice([2, 4, 6, 8]), rng.random() * 0.7, rng.choice([1, 30])
        costs = [[inf] * size for _ in range(size)]
        for a, b in combinations(range(size), 2):
            if rng.random() > missing:
                costs[a][b] = costs[b][a] = rng.randint(-spread, spread)
        best, pairs = brute_force(costs, range(size)), cheapest_pairs(costs)
        if best == inf:
            assert pairs is None
        else:
            assert sorted(row for pair in pairs for row in pair) == list(range(size))
            assert sum(costs[a][b] for a, b in pairs) == best
