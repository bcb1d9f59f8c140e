"""Whether the coach's ratings mean something: `python benchmarks/coach.py PLAYERS DEALS [SEED]`.

Each bot plays the same deals against `chain` bots. Every round is reviewed twice, by two seeds.
"""

import sys
import time
from fractions import Fraction
from statistics import mean

from mexican_train import Match, Rules, bots
from mexican_train.arena.statistics import Average
from mexican_train.coach.review import review_round

SEED = 7000  # used for nothing while tuning


def played(name, players, seat, seed):
    match = Match(Rules.preset("classic"), [f"Seat {n}" for n in range(players)])
    game = match.deal(seed)
    table = [bots.create(name if n == seat else "chain", seed) for n in range(players)]
    while not game.is_over:
        game.play(table[game.turn].choose(game.view(game.turn)))
    return match


def shown(values):
    average = Average()
    for value in values:
        average.add_deal(Fraction(value), 1)
    return "{:.1f} ({:.1f} to {:.1f})".format(average.mean, *average.interval())


def main(players, deals, first_seed=SEED):
    review_round(played("chain", players, 0, 0), 0, 0)  # loads the compiled code
    lost = {name: [] for name in bots.NAMES}
    seconds, repeats = [], Average()
    named = again = 0
    for deal in range(first_seed, first_seed + deals):
        for name in bots.NAMES:
            match, reviews = played(name, players, deal % players, deal), []
            for seed in (2 * deal + 10**6, 2 * deal + 10**6 + 1):
                start = time.process_time()
                reviews.append(review_round(match, 0, deal % players, seed).worded())
                seconds.append(time.process_time() - start)
            lost[name].append(mean(review["lost"] for review in reviews))
            one, other = ([d["mistake"] for d in review["decisions"]] for review in reviews)
            both = 2 * sum(a and b for a, b in zip(one, other, strict=True))
            if either := sum(one) + sum(other):
                repeats.add_deal(both, either)
                named, again = named + either, again + both

    print("| Bot | Points lost a round | More than the next bot |\n|---|---|---|")
    for name, better in zip(bots.NAMES, [*bots.NAMES[1:], None], strict=True):
        gap = shown(a - b for a, b in zip(lost[name], lost[better], strict=True)) if better else ""
        print(f"| `{name}` | {shown(lost[name])} | {gap} |")
    print(
        f"Mistakes named again by the other seed: {again} of {named}, {repeats.mean:.1%}",
        "({:.1%} to {:.1%})".format(*repeats.share_interval()),
    )
    print(f"CPU seconds a review: mean {mean(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
