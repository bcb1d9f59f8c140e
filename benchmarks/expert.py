"""The expert's strength and thinking time: `python benchmarks/expert.py [PART ...]`."""

import json
import subprocess
import sys
import time
from collections import Counter
from statistics import mean, quantiles

from mexican_train import Match, Round, Rules, bots
from mexican_train.bots.expert.bot import horizon, networks
from mexican_train.bots.expert.search import Search

SEED = 1225  # used for nothing while tuning
CONTESTS = {
    "four": ("classic", 4, 400),
    "two": ("classic", 2, 100),
    "six": ("classic", 6, 100),
    "express": ("express", 4, 100),
    "branching": ("branching", 4, 200),
}


def strength(preset, players, games):
    seats = ",".join(["expert", *["chain"] * (players - 1)])
    command = f"simulate --bots {seats} --games {games} --rules {preset} --seed {SEED} --jobs 2"
    output = subprocess.check_output(
        [sys.executable, "-m", "mexican_train", *command.split(), "--json"]
    )
    expert, *rivals = json.loads(output)["bots"]
    wins = "{:.1%} ({:.1%} to {:.1%})".format(expert["win_rate"], *expert["win_rate_interval"])
    theirs = mean(rival["points_per_round"] for rival in rivals)
    points = f"{expert['points_per_round']:.1f} | {theirs:.1f}"
    print(f"| `{preset}` | {players} | {games} | {wins} | {points} |", flush=True)


def thinking_time(preset, players):
    """Processor time for each real choice of two matches. Forced moves take none."""
    seated = [bots.create("expert", SEED), *[bots.create("chain")] * (players - 1)]
    times = []
    for number in range(2):
        match = Match(Rules.preset(preset), [str(seat) for seat in range(players)])
        while not match.is_over:
            game = match.deal(seed=SEED + 100 * number + len(match.rounds))
            while not game.is_over:
                view, started = match.view(game.turn), time.process_time()
                move = seated[game.turn].choose(view)
                if game.turn == 0 and len(view.legal_moves) > 1:
                    times.append(1000 * (time.process_time() - started))
                game.play(move)
    times = times[10:]  # the first few load the compiled code
    worst = quantiles(times, n=100)[98]
    print(
        f"| `{preset}` | {players} | {len(times)} | {mean(times):.0f} ms | {worst:.0f} ms |",
        flush=True,
    )


def rollout_rate():
    """`bots.rollouts` against the expert's own search, at the same choices of five rounds."""
    seconds, chain = Counter(), bots.create("chain")
    for number in range(5):
        game = Round.deal(Rules.preset("classic"), 4, seed=SEED + number)
        while not game.is_over:
            view = game.view(game.turn)
            if len(moves := view.legal_moves[:4]) > 1:
                started = time.process_time()
                Search(view, networks(), SEED).roll_out(moves, 1000, horizon(view))
                between = time.process_time()
                for move in moves:
                    bots.rollouts(view, move, 1000, SEED)
                if number:  # the first round loads the compiled code
                    seconds.update(own=between - started, public=time.process_time() - between)
                    seconds.update(rollouts=1000 * len(moves))
            game.play(chain.choose(view))
    rate, ratio = seconds["rollouts"] / seconds["public"], seconds["own"] / seconds["public"]
    print(f"bots.rollouts: {rate:,.0f} a second, {ratio:.2f} of the expert's own rate")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["time", "rollouts", *CONTESTS]:
        if part == "rollouts":
            rollout_rate()
        elif part == "time":
            for preset, players, _ in CONTESTS.values():
                thinking_time(preset, players)
        else:
            strength(*CONTESTS[part])
