"""Branch and bound for the most valuable tiles that make one chain.

Tiles make a chain when their halves pair up, but for the two ends, and they all hang together.
Pairing alone is solved outright and bounds the answer; the search only mends what falls apart.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from mexican_train.planner.goals import ENDING_ON_A_DOUBLE, Worth
from mexican_train.planner.graph import Links, members, reach, toggle
from mexican_train.planner.parity import cheapest_join


class _Case(NamedTuple):
    """The chains that use only `allowed` tiles and every `required` one."""

    allowed: Links
    required: Links
    chosen: Links  # The best choice whose halves pair up, in one piece or not.
    doubles: int  # The doubles of that choice.
    bound: int


def best_links(links: Links, doubles: int, start: int, worth: Worth) -> Links:
    """The links of the best chain from `start`."""
    queue: list[tuple[int, int, _Case]] = []
    newest_first = count(0, -1)

    def consider(allowed: Links, required: Links) -> None:
        if case := _relax(allowed, required, doubles, start, worth):
            heappush(queue, (-case.bound, next(newest_first), case))

    consider(links, [0] * len(links))
    while True:  # The empty chain always exists, so some case ends in one piece.
        case = heappop(queue)[2]
        gap = _narrowest_gap(case, start)
        if not gap:
            return case.chosen
        for allowed, required in _split(case, gap):
            consider(allowed, required)


def _relax(allowed: Links, required: Links, doubles: int, start: int, worth: Worth) -> _Case | None:
    """Solve a case without asking for one piece. None if it holds no chain."""
    near = reach(allowed, start)
    allowed = [others if near >> number & 1 else 0 for number, others in enumerate(allowed)]
    if any(needed and not others for needed, others in zip(required, allowed, strict=True)):
        return None
    odd = [n for n, others in enumerate(allowed) if (others.bit_count() + (n == start)) & 1]
    optional = [others ^ needed for others, needed in zip(allowed, required, strict=True)]
    # An odd number gives up one half unless the chain ends on it, and a route through a number
    # takes two. With three links or fewer that can strand a double; charging for it here spares
    # the search from finding out one double at a time.
    toll, saving = [2 * value for value in worth.half], worth.half.copy()
    doubles &= near
    frail = [
        n
        for n in members(doubles & ~(1 << start))
        if allowed[n].bit_count() <= 3 and not required[n]
    ]
    for number in frail:
        toll[number] += worth.double[number]
        if allowed[number].bit_count() == 1:
            saving[number] += worth.double[number]
    # The best choice keeps every link of the number that it ends on, so it ends on a double
    # only where that number has a single link.
    dead_ends = [n for n in members(doubles & ~(1 << start)) if allowed[n].bit_count() == 1]
    for number in dead_ends:
        saving[number] -= ENDING_ON_A_DOUBLE
    join = cheapest_join(optional, odd, toll, saving)
    if join is None:
        return None
    chosen = allowed.copy()
    for one, other in join:
        toggle(chosen, one, other)
    doubles -= sum(1 << number for number in frail if not chosen[number])
    bound = sum(others.bit_count() * half for others, half in zip(chosen, worth.half, strict=True))
    bound += sum(worth.double[number] for number in members(doubles))
    bound -= sum(ENDING_ON_A_DOUBLE for number in dead_ends if chosen[number])
    return _Case(allowed, required, chosen, doubles, bound)


def _narrowest_gap(case: _Case, start: int) -> list[tuple[int, int]]:
    """The fewest left-out tiles that surround one piece of the choice; none if it is whole."""
    used = case.doubles | 1 << start
    for others in case.chosen:
        used |= others
    pieces = []
    while used:
        pieces.append(reach(case.chosen, used.bit_length() - 1))
        used &= ~pieces[-1]
    if len(pieces) == 1:
        return []
    gaps = (
        [(one, other) for one in members(piece) for other in members(case.allowed[one] & ~piece)]
        for piece in pieces
    )
    return min(gaps, key=len)


def _split(case: _Case, gap: list[tuple[int, int]]) -> Iterator[tuple[Links, Links]]:
    """One case for each tile that may be the first of `gap` in the chain, and one for none."""
    allowed = case.allowed.copy()
    for one, other in gap:
        required = case.required.copy()
        toggle(required, one, other)
        yield allowed.copy(), required
        toggle(allowed, one, other)
    yield allowed, case.required
