"""Change one habit of the `chain` bot, and measure it in the arena against three unchanged.

Run `python benchmarks/strategy.py` for the table in docs/strategy.md. Each variant is an ordinary
plug-in: `mexican-train simulate --bots benchmarks.strategy:ChainFirst,chain,chain,chain`.
"""

import argparse
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from mexican_train import Move, Rules, Tile, View
from mexican_train.arena.matches import Contest, play_deal
from mexican_train.arena.statistics import Average
from mexican_train.bots.chain import Aim, ChainBot
from mexican_train.bots.order import mover
from mexican_train.planner import best_chain

Score = tuple[Aim, int]


class Heaviest(ChainBot):
    """Plan the heaviest chain, not the longest"""

    def plan(self, view: View) -> list[Tile]:
        return best_chain(view.hand, view.trains[mover(view)].end, by="pips")


class ChainFirst(ChainBot):
    """Play the chain first, and the spares last"""

    def score(self, move: Move, plan: list[Tile], view: View) -> Score:
        aim, rank = super().score(move, plan, view)
        return (Aim.GUARD_TRAIN if aim is Aim.FOLLOW_PLAN else aim), rank


class HoldsLoneDoubles(ChainBot):
    """Hold back any double that you can't cover"""

    def score(self, move: Move, plan: list[Tile], view: View) -> Score:
        tile = move.tile
        if tile and tile.is_double and sum(tile.first in held for held in view.hand) == 1:
            return Aim.LEAVE_PLAN, 0
        return super().score(move, plan, view)


class NeverBlocks(ChainBot):
    """Take no notice of a rival's last tile"""

    def choose(self, view: View) -> Move:
        return super().choose(replace(view, hand_sizes=(2,) * view.players))


class AlwaysBlocks(ChainBot):
    """Leave doubles open all through the round"""

    def choose(self, view: View) -> Move:
        return super().choose(replace(view, hand_sizes=(1,) * view.players))


TRIALS = [
    (Heaviest, "classic", 240),
    (ChainFirst, "classic", 240),
    (HoldsLoneDoubles, "classic", 80),
    (NeverBlocks, "classic", 80),
    (NeverBlocks, "common", 80),
    (AlwaysBlocks, "common", 80),
    (ChainFirst, "branching", 80),
    (HoldsLoneDoubles, "branching", 24),
    (ChainFirst, "common community=none", 24),
    (ChainFirst, "common draw=until", 24),
    (ChainFirst, "common double_binds=player", 24),
]


def measure(variant: type[ChainBot], written: str, games: int, seed: int) -> str:
    name = f"{Path(__file__).stem}:{variant.__name__}"
    preset, *changes = written.split()
    rules = Rules.preset(preset, **dict(change.split("=") for change in changes))
    contest = Contest((name, "chain", "chain", "chain"), rules, games, seed)
    wins, extra = Average(), Average()
    for deal in range(contest.deals):
        result = play_deal(contest, deal)
        own, *rivals = result.points
        wins.add_deal(result.wins[0], result.games)
        rounds = result.games * len(contest.rules.engines)
        extra.add_deal(own - Fraction(sum(rivals), len(rivals)), rounds)
    won, lost = wins.share_interval(), extra.interval()
    if not won or not lost:
        raise SystemExit("an interval needs two deals: ask for at least 8 games")
    return (
        f"| {variant.__doc__} | `{written}` | {games:,} "
        f"| {extra.mean:+.2f} ({lost[0]:+.2f} to {lost[1]:+.2f}) "
        f"| {wins.mean:.1%} ({100 * won[0]:.1f} to {100 * won[1]:.1f}) |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="matches for every row, for finer intervals")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    print("| Change | Rules | Matches | Extra points a round | Wins |\n|---|---|--:|---|---|")
    for variant, preset, games in TRIALS:
        print(measure(variant, preset, options.games or games, options.seed), flush=True)


if __name__ == "__main__":
    main()
