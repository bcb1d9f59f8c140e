"""Dominoes and sets of them."""

import re
from dataclasses import dataclass
from functools import cache

from mexican_train.game.errors import NotationError, quoted

HIGHEST_NUMBER = 18

_TILE = re.compile(r"([0-9]{1,4})-([0-9]{1,4})")


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    """A domino. It prints the way round it lies, and equals itself either way round."""

    first: int
    second: int

    def __post_init__(self) -> None:
        if not (0 <= self.first <= HIGHEST_NUMBER and 0 <= self.second <= HIGHEST_NUMBER):
            raise NotationError("no_such_tile", tile=self, highest=HIGHEST_NUMBER)

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Read a tile written like `12-5`."""
        found = _TILE.fullmatch(text.strip()) if isinstance(text, str) else None
        if not found:
            raise NotationError("not_a_tile", text=quoted(text))
        return cls(int(found[1]), int(found[2]))

    @property
    def high(self) -> int:
        return max(self.first, self.second)

    @property
    def low(self) -> int:
        return min(self.first, self.second)

    @property
    def pips(self) -> int:
        return self.first + self.second

    @property
    def is_double(self) -> bool:
        return self.first == self.second

    def starting_with(self, number: int) -> "Tile":
        """This tile, turned so that its half with `number` comes first."""
        if number == self.first:
            return self
        if number != self.second:
            raise NotationError(f"the {self} has no {number}")
        return Tile(self.second, self.first)

    def upright(self) -> "Tile":
        """This tile as it is written in a hand: the larger number first."""
        return self.starting_with(self.high)

    def __contains__(self, number: int) -> bool:
        return number == self.first or number == self.second

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tile) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return 1 << self.first | 1 << self.second

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"

    def __repr__(self) -> str:
        return f"Tile({self.first}, {self.second})"


@cache
def full_set(highest: int) -> tuple[Tile, ...]:
    """Every tile of the double-`highest` set."""
    return tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))
