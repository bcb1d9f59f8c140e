"""The expert's strength and thinking time: `python benchmarks/expert.py [PART ...]`."""

import json
import subprocess
import sys
import time
from statistics import mean, quantiles

from mexican_train import Match, Rules, bots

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


if __name__ == "__main__":
    for part in sys.argv[1:] or ["time", *CONTESTS]:
        if part == "time":
            for preset, players, _ in CONTESTS.values():
                thinking_time(preset, players)
        else:
            strength(*CONTESTS[part])
