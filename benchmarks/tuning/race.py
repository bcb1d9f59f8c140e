"""Compares ways to spend the expert's rollouts: `python -m benchmarks.tuning.race`.

For many positions it rolls every likely move out on thousands of deals, twice. Each setting chooses
from the first lot, and is charged what its choice loses in the second.
"""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from unittest.mock import patch

import numpy as np

from mexican_train import Round, Rules, bots
from mexican_train.bots import expert
from mexican_train.bots.order import ordered_moves
from mexican_train.fast.search import Search

POSITIONS, DEALS, CHOICES_A_ROUND = 500, 2000, 10
SETTINGS = [
    *((rollouts, {}) for rollouts in (0, 1000, 2000, 4000)),
    *((4000, {"_DOUBT": doubt}) for doubt in (1.5, 2.5)),
    *((4000, {"_JUDGE_WORTH": deals}) for deals in (0, 150, 300)),
    *((4000, {"_HOPELESS": points}) for points in (3, 5, 8)),
]


def positions():
    random, seated = Random(0), [expert.ExpertBot(0, rollouts=0), *[bots.create("chain")] * 3]
    for seed in range(10**6):
        game = Round.deal(Rules.preset("classic"), 4, seed % 13, seed)
        while not game.is_over:
            view = game.view(game.turn)
            if view.seat == 0 and len(view.legal_moves) > 1 and random.random() < 0.5:
                yield view
            game.play(seated[game.turn].choose(view))


def rolled_out(view):
    search, moves = Search(view, expert.network(), 1), ordered_moves(view)
    opinions = search.opinions(moves)
    likely = np.argsort(-opinions)[:6]
    likely = likely[opinions[likely] > opinions.max() - 16]
    if len(likely) == 1:
        return opinions[likely], np.zeros((1, 0)), np.zeros(1)
    leads = expert.lead(view, search.roll_out([moves[index] for index in likely], 2 * DEALS))
    return opinions[likely], leads[:, :DEALS], leads[:, DEALS:].mean(axis=1)


def outcome(opinions, leads, truth, rollouts):
    """Points gained on the judge's own choice, and rollouts spent."""
    used = spent = 0

    def worth_of(chosen, deals):
        nonlocal used, spent
        used, spent = used + deals, spent + deals * len(chosen)
        return leads[chosen, used - deals : used]

    return truth[expert.race(opinions, worth_of, rollouts)] - truth[0], spent


def main():
    views = [view for view, _ in zip(positions(), range(POSITIONS), strict=False)]
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(rolled_out, views))
    for rollouts, changes in SETTINGS:
        with patch.dict(vars(expert), changes):
            gain, spent = np.mean([outcome(*each, rollouts) for each in found], axis=0)
        print(f"{rollouts} {changes}: {gain * CHOICES_A_ROUND:+.2f} a round, {spent:.0f} rollouts")


if __name__ == "__main__":
    main()
