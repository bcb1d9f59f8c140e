"""What a change of rules would do to the scores on a pad, for its keeper to see first."""

from functools import reduce

from typing_extensions import TypedDict

from mexican_train.game.rules import Rules
from mexican_train.game.tiles import full_set
from mexican_train.scorepad.commands import Configure
from mexican_train.scorepad.counting import Score
from mexican_train.scorepad.events import Hand
from mexican_train.scorepad.model import Pad, apply


class Recount(TypedDict):
    round: int
    player: int
    before: int | None
    after: int | None


class Doubt(TypedDict):
    round: int
    player: int
    points: int | None


class Correction(TypedDict):
    """`unknown` are typed numbers that the new rules might have counted differently.

    `totals` and `winners` are as they would be. All of it is true of the pad's `revision`.
    """

    revision: int
    changed: list[Recount]
    unknown: list[Doubt]
    totals: list[int]
    winners: list[int]


def correction(pad: Pad, command: Configure) -> Correction:
    after = reduce(apply, command.events(pad), pad)
    old, new = pad.rules, after.rules
    costs_differ = any(old.cost(tile) != new.cost(tile) for tile in full_set(max(old.set, new.set)))
    changed: list[Recount] = []
    unknown: list[Doubt] = []
    for position in range(pad.rounds_begun):
        pairs = zip(pad.counted(position), after.counted(position), strict=True)
        written = pad.written(position)
        for n, (was, becomes) in enumerate(pairs):
            line: Recount = {"round": position + 1, "player": n, "before": was, "after": becomes}
            if was != becomes:
                changed.append(line)
            if _is_in_doubt(written[n], old, new, costs_differ):
                unknown.append(
                    {"round": position + 1, "player": n, "points": after.entered(position)[n]}
                )
    return {
        "revision": pad.seq,
        "changed": changed,
        "unknown": unknown,
        "totals": after.totals,
        "winners": after.outcome.winners,
    }


def _is_in_doubt(score: Score | None, old: Rules, new: Rules, costs_differ: bool) -> bool:
    if score is None:
        return False
    if isinstance(score, Hand):
        return costs_differ and score.plus != 0
    # A typed 0 may be someone who went out, or who held the double blank.
    return (costs_differ and score >= 0) or (old.out_bonus != new.out_bonus and score <= 0)
