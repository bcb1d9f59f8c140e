"""Trains the expert's judge by policy iteration: `python -m benchmarks.tuning.judge [STEPS]`.

One seat plays by the judge against `chain` bots. At each of its choices every move is played out
once from the true position, and the network learns the differences between those results. It sees
only what the seat knows, so what is hidden averages out. Each step is then measured on other
seeds, and the best so far is saved. It carries on from the saved network; delete it to restart.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import mexican_train.bots
from mexican_train import Rules
from mexican_train.fast.compiling import entry
from mexican_train.fast.judge import ROWS, describe_move, judged_move, list_moves
from mexican_train.fast.layout import FEATURES, HIDDEN, ROUND, SCRATCH, pack_rules
from mexican_train.fast.plans import NODE_BUDGET, update_plan
from mexican_train.fast.players import chain_move, nth_play
from mexican_train.fast.rollout import ROLLOUT_BUDGET, play_out
from mexican_train.fast.round import deal, mover, next_choice, play, score
from mexican_train.fast.splitmix import below, shuffle

SAVED = Path(mexican_train.bots.__file__).parent / "judge.json"
CANDIDATES = 4  # tried at each choice; the judge's own is always one
CHOICES_A_STEP = 400_000
STEPS_REMEMBERED = 5
CLASSIC = Rules.preset("classic")
VARIED = Rules.preset("common", out_on_double="draws", marker_off="any_play", double_blank=50)
MIX = [
    (CLASSIC, 4, 0.66),
    (CLASSIC, 2, 0.03),
    (CLASSIC, 3, 0.04),
    (CLASSIC, 6, 0.08),
    (Rules.preset("express"), 4, 0.10),
    (Rules.preset("short"), 7, 0.03),
    (VARIED, 5, 0.06),
]


@entry
def self_play(rules, rounds, scratch, network, generators, deck, moves, features, leads, results):
    """Play `len(results)` rounds, or until `features` is full. An unused lead is left as NaN."""
    s, r, w, trial = rounds[0], rules[0], scratch[0], rounds[1]
    row = 0
    for number in range(len(results)):
        for index in range(r.tiles):
            deck[index] = r.full_set[index]
        shuffle(deck, r.tiles, generators, 0)
        deal(s, r, deck, number % r.numbers, below(generators, 0, r.players))
        while True:
            plays = next_choice(s, r)
            if not plays:
                break
            if mover(s):
                play(s, r, chain_move(s, r, w, NODE_BUDGET) if plays > 1 else nth_play(s, r, 0))
                continue
            chosen = judged_move(s, r, w, network, NODE_BUDGET)
            count = list_moves(s, r, moves)
            if count > 1 and len(leads):
                if row == len(leads):
                    return
                shuffle(moves, count, generators, 0)
                for index in range(count):
                    if moves[index] == chosen:
                        moves[index], moves[0] = moves[0], chosen
                for rival in range(1, r.players):
                    update_plan(s, r, w, rival, NODE_BUDGET)
                for index in range(min(count, CANDIDATES)):
                    describe_move(s, r, w, moves[index])
                    for feature in range(FEATURES):
                        features[row, index, feature] = w.features[feature]
                    leads[row, index] = 0
                for index in range(min(count, CANDIDATES)):
                    rounds[1] = rounds[0]
                    trial.has_plan[: r.players] = 1  # even those that might not be the best
                    play(trial, r, moves[index])
                    play_out(trial, r, w, network, 0, ROLLOUT_BUDGET)
                    for seat in range(r.players):
                        leads[row, index] += w.scores[seat] * (1 / (r.players - 1) if seat else -1)
                row += 1
            play(s, r, chosen)
        score(s, r, w.scores)
        for seat in range(r.players):
            results[number, seat] = w.scores[seat]


def run(rules, players, network, seed, choices, rounds):
    features = np.zeros((choices, CANDIDATES, FEATURES), np.float32)
    leads = np.full((choices, CANDIDATES), np.nan, np.float32)
    results = np.zeros((rounds, players), np.int32)
    state = np.zeros(2, ROUND), np.zeros(1, SCRATCH), network, np.array([seed], np.uint64)
    spaces = np.zeros(192, np.int16), np.zeros(192, np.int16)
    self_play(pack_rules(rules, players), *state, *spaces, features, leads, results)
    return features, leads, results


def measure(network, matches=2500):
    """The judge alone against three `chain`: its lead in points a round, and its share of wins."""
    results = run(CLASSIC, 4, network, 2**40, 0, 13 * matches)[2]
    totals = results.reshape(matches, 13, 4).sum(axis=1)
    lead = results[:, 1:].mean() - results[:, 0].mean()
    return lead, (totals[:, 0] < totals[:, 1:].min(axis=1)).mean()


def fit(network, batches, random, passes, rate):
    """Adam, on the squared error of each move's result less the mean of its position's."""
    network = network.copy()
    momentum, spread = np.zeros_like(network), np.zeros_like(network)
    size, total = 512, passes * sum(len(leads) for _, leads in batches) // 512
    for step in range(1, total + 1):
        all_features, all_leads = batches[step % len(batches)]
        first = random.integers(len(all_leads) - size)
        x = all_features[first : first + size].reshape(-1, FEATURES)
        leads = all_leads[first : first + size]
        used = ~np.isnan(leads)
        hidden = np.maximum(x @ network[:FEATURES] + network[FEATURES], 0)
        error = np.where(used, (hidden @ network[-1]).reshape(size, -1) - leads, 0)
        error = ((error - (error.sum(1) / used.sum(1))[:, None]) * used).ravel().astype(np.float32)
        back = np.outer(error, network[-1]) * (hidden > 0)
        slope = np.vstack([x.T @ back, back.sum(0), error @ hidden]) / size
        momentum += 0.1 * (slope - momentum)
        spread += 0.002 * (slope**2 - spread)
        now = rate * min(1, step / 200) * (1 - step / total)
        network -= now * (momentum / (np.sqrt(spread / (1 - 0.998**step)) + 1e-6) + 0.01 * network)
    return network


def main(steps):
    random = np.random.default_rng()
    network = random.normal(0, 0.15, (ROWS, HIDDEN)).astype(np.float32)
    if SAVED.exists():
        network = np.array(json.loads(SAVED.read_text()), np.float32)
    best, batches = measure(network)[0], []

    def gather(part):
        rules, players, share = part
        choices = int(CHOICES_A_STEP * share)
        return run(rules, players, network, random.integers(2**39), choices, choices)[:2]

    for step in range(steps):
        with ThreadPoolExecutor(2) as pool:
            parts = list(pool.map(gather, MIX))
        features, leads = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
        order = random.permutation(len(leads))
        batches = [*batches, (features[order], leads[order])][
            -min(1 + step // 2, STEPS_REMEMBERED) :
        ]
        network = fit(network, batches, random, passes=3, rate=0.01)
        lead, wins = measure(network)
        print(f"step {step + 1}: {lead:+.2f} points a round, {wins:.1%} of matches", flush=True)
        if lead > best:
            best = lead
            rows = (json.dumps([round(float(weight), 3) for weight in row]) for row in network)
            SAVED.write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12)
