"""Fits `bots.expert.beliefs.LIKELIHOODS`: `python -m benchmarks.tuning.likelihoods`.

In rounds between `chain` bots, each rival's true hand is set beside hands that differ from it by
one tile and still agree with the view. Logistic regression finds what tells the true one apart.
"""

from random import Random

import numpy as np
from scipy.optimize import minimize

from mexican_train import Round, Rules, bots
from mexican_train.bots.compiled.scratch import SCRATCH
from mexican_train.bots.expert.beliefs import beliefs_of
from mexican_train.bots.expert.position import position_of
from mexican_train.bots.expert.sampling import TRAITS, find_traits
from mexican_train.fast.compiling import entry
from mexican_train.fast.layout import tile_code
from mexican_train.fast.round import give


@entry
def traits_of(rules, rounds, scratch, seat, hands, passed_up, traits):
    for index, hand in enumerate(hands):
        rounds[0].links[seat, :] = 0
        for tile in hand:
            give(rounds[0], seat, tile)
        find_traits(rounds[0], rules[0], scratch[0], seat, passed_up)
        for trait in range(TRAITS):
            traits[index, trait] = scratch[0].traits[trait]


def contrasts(game, random, scratch):
    """For each rival: their habit, and how their hand's traits beat its neighbours'."""
    view = game.view(game.turn)
    position = position_of(view)
    beliefs = beliefs_of(view, position)
    for seat, habit in enumerate(beliefs.habits):
        if habit is None or not game.hands[seat]:
            continue
        barred = np.bitwise_or.reduce(beliefs.barred[beliefs.owners == seat])
        hand = [tile_code(tile) for tile in game.hands[seat]]
        free = [t for t in beliefs.tiles.tolist() if not barred & (1 << t // 32 | 1 << t % 32)]
        mine, others = [t for t in free if t in hand], [t for t in free if t not in hand]
        if mine and others:
            swaps = [(random.choice(mine), random.choice(others)) for _ in range(12)]
            hands = [hand, *([new if t == old else t for t in hand] for old, new in swaps)]
            traits = np.zeros((len(hands), TRAITS))
            state = position.rules, position.rounds, scratch
            traits_of(*state, seat, np.array(hands), beliefs.passed_up[seat], traits)
            yield habit, traits[0] - traits[1:]


def main():
    random, scratch, chain = Random(1), np.zeros(1, SCRATCH), bots.create("chain")
    found = [[], [], []]
    for seed in range(800):
        game = Round.deal(Rules.preset("classic"), 4, seed % 13, seed)
        while not game.is_over:
            if len(game.legal_moves) > 1 and random.random() < 0.15:
                for habit, rows in contrasts(game, random, scratch):
                    found[habit].append(rows)
            game.play(chain.choose(game.view(game.turn)))
    for rows in map(np.concatenate, found):
        fitted = minimize(
            lambda w, x=rows: np.logaddexp(0, -x @ w).mean() + 1e-4 * w @ w, [0] * TRAITS
        )
        print(f"{tuple(fitted.x.round(2).tolist())},")


if __name__ == "__main__":
    main()
