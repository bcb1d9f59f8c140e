"""Count how often a player has to come to a match over days, with orders and without.

Run `python benchmarks/visits.py [ROUNDS]`. Four people play classic rounds at a real table, each
choosing as the `chain` bot does. Every way of playing gets the same deals.
"""

import sys
from dataclasses import replace
from functools import reduce
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from mexican_train import bots
from mexican_train.planner.chain import best_for_own_train
from mexican_train.table.commands import Command, decide
from mexican_train.table.commands.automatic import CarryOut
from mexican_train.table.commands.hand import PlanChain
from mexican_train.table.commands.joining import Join
from mexican_train.table.commands.lobby import Choices, Open, Settings
from mexican_train.table.commands.orders import LeaveOrder
from mexican_train.table.commands.play import Play, Start
from mexican_train.table.model import Table, apply
from mexican_train.table.presence import Moment
from mexican_train.table.schedule import due

NAMES = ("North", "East", "South", "West")


class Way(NamedTuple):
    own_time: bool = True
    planned_train: bool = False
    only_move: bool = False


WAYS = {
    "every move by hand": Way(own_time=False),
    "forced draws and passes automatic": Way(),
    "and the planned train": Way(planned_train=True),
    "and both orders": Way(planned_train=True, only_move=True),
}


class Sitting:
    """One round. Only the first `ordering` seats leave orders."""

    def __init__(self, way: Way, seed: int, ordering: int = len(NAMES)) -> None:
        self.table, self.visits = Table("SIMULATED"), 0
        self._now, self._bot = Moment(1e6, random=Random(seed)), bots.create("chain", seed=seed)
        settings = Settings({"engines": [12]}, own_time=way.own_time)
        self._do(Open(settings, NAMES[0], Choices(NAMES[0])))
        for name in NAMES[1:]:
            self._do(Join(name, Choices(name)))
        self._do(Start(NAMES[0]))
        while (seat := self.table.turn) is not None:
            if not self._goes_by_itself():
                self._visit(seat)
                if seat < ordering and way.own_time and self.table.turn is not None:
                    self._leave_order(seat, way)

    def _do(self, command: Command) -> None:
        self._now = replace(self._now, at=self._now.at + 60)
        self.table = reduce(apply, decide(self.table, command, self._now), self.table)

    def _goes_by_itself(self) -> bool:
        if task := due(self.table, self._now):
            self._do(CarryOut(task, self.table.view(task.seat).legal_moves[0]))
        return task is not None

    def _visit(self, seat: int) -> None:
        """They stay for the whole of their turn."""
        self.visits += 1
        while self.table.turn == seat:
            move = self._bot.choose(self.table.view(seat))
            self._do(Play(NAMES[seat], self.table.version, str(move)))

    def _leave_order(self, seat: int, way: Way) -> None:
        chain = best_for_own_train(self.table.view(seat), "tiles") if way.planned_train else []
        self._do(PlanChain(NAMES[seat], 1, chain, seat))
        self._do(LeaveOrder(NAMES[seat], 1, bool(chain), way.only_move))


def with_interval(values: list[float]) -> str:
    return f"{mean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def main(rounds: int) -> None:
    print(f"Visits by each player in a round, over {rounds} rounds, with 95% intervals:")
    played = {name: [Sitting(way, seed) for seed in range(rounds)] for name, way in WAYS.items()}
    by_hand = played["every move by hand"]
    for name, sittings in played.items():
        visits = [it.visits / len(NAMES) for it in sittings]
        share = sum(it.visits for it in sittings) / sum(it.visits for it in by_hand)
        print(f"  {name:36}{with_interval(visits):>12}{share:6.0%}")
    alone = (Sitting(WAYS["and both orders"], seed, ordering=1) for seed in range(rounds))
    pairs = zip(alone, by_hand, strict=True)
    costs = [float(ordered.table.totals[0] - usual.table.totals[0]) for ordered, usual in pairs]
    print(f"Extra points a round for the only one who leaves orders: {with_interval(costs)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
