"""How well someone plays at one kind of table, from the points that their decisions lose."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev

from typing_extensions import TypedDict

from mexican_train.coach.kinds import Kind, kind_name
from mexican_train.coach.stored import Brief
from mexican_train.intervals import student_t

FEWEST = 5  # rounds, before anything is said of the true figure
LATEST = 26  # rounds to an average, so that it follows someone who improves
_MOST_SHOWN = 130


class Form(TypedDict):
    """Points lost a round, over the latest `rounds` up to `at`, with a 95% interval."""

    at: float
    rounds: int
    lost: float
    interval: tuple[float, float] | None


class Placing(TypedDict):
    """The bots that are nearest to the average, and to each end of its interval."""

    like: str
    at_worst: str
    at_best: str


class Habit(TypedDict):
    kind: Kind
    name: str
    times: int
    cost: float


def trend(rounds: Sequence[tuple[float, float]]) -> list[Form]:
    """After each round. A round is when it ended and what it lost, and the oldest is first."""
    ends = range(1, len(rounds) + 1)[-_MOST_SHOWN:]
    return [_form(rounds[max(0, end - LATEST) : end]) for end in ends]


def placing(form: Form, levels: Mapping[str, float]) -> Placing | None:
    if not levels or form["interval"] is None:
        return None

    def nearest(lost: float) -> str:
        return min(levels, key=lambda bot: abs(levels[bot] - lost))

    low, high = form["interval"]
    return {"like": nearest(form["lost"]), "at_worst": nearest(high), "at_best": nearest(low)}


def habits(briefs: Iterable[Brief]) -> list[Habit]:
    """The commonest kind of mistake first. Those with no plain reason teach nothing: last."""
    costs: dict[Kind, list[float]] = defaultdict(list)
    for brief in briefs:
        for kind, losses in brief.mistakes.items():
            costs[kind] += losses
    found = (
        Habit(kind=kind, name=str(kind_name(kind)), times=len(losses), cost=round(sum(losses), 2))
        for kind, losses in costs.items()
    )
    return sorted(
        found, key=lambda it: (it["kind"] == "no_plain_reason", -it["times"], -it["cost"])
    )


def _form(rounds: Sequence[tuple[float, float]]) -> Form:
    losses = [lost for _, lost in rounds]
    mean, count, interval = fmean(losses), len(losses), None
    if count >= FEWEST:
        reach = student_t(count - 1) * stdev(losses) / sqrt(count)
        interval = round(max(0.0, mean - reach), 2), round(mean + reach, 2)
    return {"at": rounds[-1][0], "rounds": count, "lost": round(mean, 2), "interval": interval}
