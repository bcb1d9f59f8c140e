"""Who wins a match, and what settled a tie."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from mexican_train.game.rules import Rules

TieBreak: TypeAlias = Literal["most_outs", "lowest_round"]


class Outcome(NamedTuple):
    winners: list[int]
    tie_break: TieBreak | None = None  # the last test that parted players with the lowest total


def outcome(rules: Rules, rounds: Sequence[Sequence[int]], seats: Iterable[int]) -> Outcome:
    """Among `seats`, given each round's scores. With no round, nobody wins."""
    columns = {seat: [scores[seat] for scores in rounds] for seat in seats if rounds}
    result = Outcome(_lowest({seat: sum(own) for seat, own in columns.items()}))
    if rules.tie_break == "shared":
        return result
    outs = _lowest({seat: -sum(n <= 0 for n in columns[seat]) for seat in result.winners})
    if outs != result.winners:
        result = Outcome(outs, "most_outs")
    best = _lowest({seat: min((n for n in columns[seat] if n > 0), default=0) for seat in outs})
    return result if best == outs else Outcome(best, "lowest_round")


def _lowest(figures: dict[int, int]) -> list[int]:
    return [seat for seat, figure in figures.items() if figure == min(figures.values())]
