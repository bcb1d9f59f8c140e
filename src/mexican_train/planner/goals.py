"""What makes one chain better than another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import HIGHEST_NUMBER, Tile, full_set

Goal = Literal["tiles", "pips", "points"]

NUMBERS = range(HIGHEST_NUMBER + 1)
_DOUBLES = [Tile(number, number) for number in NUMBERS]

# Each is more than all that comes after it can add up to, so a later goal only breaks ties.
ENDING_ON_A_DOUBLE = 1
_SECOND_GOAL = 2
_FIRST_GOAL = _SECOND_GOAL * (1 + sum(tile.pips for tile in full_set(HIGHEST_NUMBER)))


class Worth(NamedTuple):
    """By number. All are above 0, so even a tile that costs nothing is worth laying."""

    half: list[int]  # of a tile that isn't a double
    double: list[int]

    def of(self, chain: Sequence[Tile]) -> int:
        laid = sum(
            self.double[it.first] if it.is_double else self.half[it.first] + self.half[it.second]
            for it in chain
        )
        return laid - (ENDING_ON_A_DOUBLE if chain and chain[-1].is_double else 0)


def worth_by(goal: str, rules: Rules | None) -> Worth:
    if goal == "points" and rules is not None:
        return Worth(
            [_FIRST_GOAL * (number or rules.blank) + _SECOND_GOAL for number in NUMBERS],
            [_FIRST_GOAL * rules.cost(double) + 2 * _SECOND_GOAL for double in _DOUBLES],
        )
    if goal == "tiles":
        half = [_FIRST_GOAL + _SECOND_GOAL * number for number in NUMBERS]
    elif goal in ("pips", "points"):  # in the classic game they are the same
        half = [_FIRST_GOAL * number + _SECOND_GOAL for number in NUMBERS]
    else:
        raise MexicanTrainError("no_such_goal", goal=quoted(goal))
    return Worth(half, [2 * value for value in half])


def points_are_pips(rules: Rules) -> bool:
    return all(rules.cost(tile) == tile.pips for tile in full_set(rules.set))
