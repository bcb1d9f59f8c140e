"""What hints give as their reason: `python benchmarks/hints.py HINTS`.

One seat of four follows every hint, against `chain` bots, in classic rounds.
"""

import sys
from collections import Counter
from itertools import count, islice

from mexican_train import Round, Rules, bots
from mexican_train.coach.hints import suggest

SEED = 7000
SHEDS = {"sheds_pips", "sheds_points", "sheds_double_blank"}


def hints():
    rival = bots.create("chain")
    for seed in count(SEED):
        game = Round.deal(Rules.preset("classic"), 4, seed=seed, lead=seed % 4)
        while not game.is_over:
            view = game.view(game.turn)
            if game.turn or len(view.legal_moves) == 1:
                game.play(rival.choose(view))
                continue
            hint = suggest(view, game.names, seed)
            yield [said.code for said in hint.reasons]
            game.play(hint.move)


def main(wanted):
    given = list(islice(hints(), wanted))
    counts = {
        "say only what the tile sheds": sum(set(codes) <= SHEDS for codes in given),
        "would, without their last sentence": sum(set(codes[:-1]) <= SHEDS for codes in given),
        "speak only of weight": sum(set(codes) <= SHEDS | {"sheds_less"} for codes in given),
    }
    for what, number in counts.items():
        print(f"{number} of {wanted} {what}")
    for code, number in Counter(codes[-1] for codes in given).most_common():
        print(f"{number:5} end on {code}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
