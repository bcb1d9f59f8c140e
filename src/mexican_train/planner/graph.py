"""A hand as a graph: numbers are vertices and tiles are edges. A set of numbers is a bit mask."""

from collections.abc import Iterator

Links = list[int]
"""For each number, the other numbers that share a tile with it. Doubles are kept apart."""


def members(numbers: int) -> Iterator[int]:
    """The numbers in a mask, lowest first."""
    while numbers:
        lowest = numbers & -numbers
        yield lowest.bit_length() - 1
        numbers ^= lowest


def toggle(links: Links, one: int, other: int) -> None:
    """Add the tile `one`-`other`, or remove it if it is there."""
    links[one] ^= 1 << other
    links[other] ^= 1 << one


def reach(links: Links, start: int) -> int:
    """The numbers that some chain from `start` can get to, `start` among them."""
    seen = waiting = 1 << start
    while waiting:
        number = waiting.bit_length() - 1
        fresh = links[number] & ~seen
        seen |= fresh
        waiting ^= 1 << number | fresh
    return seen


def walk(links: Links, start: int) -> list[int]:
    """The numbers along a chain from `start` that uses every link (Hierholzer's algorithm)."""
    unused = links.copy()
    path, finished = [start], []
    while path:
        here = path[-1]
        if unused[here]:
            path.append(unused[here].bit_length() - 1)
            toggle(unused, here, path[-1])
        else:
            finished.append(path.pop())
    return finished[::-1]
