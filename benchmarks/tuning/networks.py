"""Trains the expert's two networks together: `python -m benchmarks.tuning.networks [STEPS]`.

The forecast learns by temporal differences. The judge learns by policy iteration: at each choice
the moves are played on from the true position, and it learns the differences between the results.
It sees only what the seat knows, so what is hidden averages out. Training carries on from the
saved networks; delete them to restart.
"""

import json
import sys
from pathlib import Path

import numpy as np

import mexican_train.bots.expert
from benchmarks.tuning import self_play
from benchmarks.tuning.learner import Learner
from mexican_train import Rules
from mexican_train.bots.compiled.scratch import HAND, MOVE, SEAT, TABLE

FOLDER = Path(mexican_train.bots.expert.__file__).parent
CLASSIC = Rules.preset("classic")
RATE, BATCH = 0.001, 256
TURNS_A_STEP, CHOICES_A_STEP, STEPS_REMEMBERED = 60_000, 60_000, 8
HOUSE_RULES = {
    "out_on_double": ["ends", "draws"],
    "marker_off": ["own_train", "any_play"],
    "own_train_first": [False, True],
    "stalemate_lowest": ["scores", "zero"],
    "double_blank": [0, 25, 50],
    "blank": [0, 0, 25],
    "double_factor": [1, 1, 2],
    "out_bonus": [0, 0, 10, 25, 50],
    "set": [6, 9, 9, 12, 12, 15, 18],
}


def any_table(random):
    """Half are classic tables of four; the rest are other presets, sizes and house rules."""
    kind = random.random()
    if kind < 0.5:
        return CLASSIC, 4
    if kind < 0.7:
        return CLASSIC, int(random.choice([2, 2, 3, 5, 6, 7, 8]))
    house = {key: values[random.integers(len(values))] for key, values in HOUSE_RULES.items()}
    preset = random.choice(["classic", "common", "express", "express"])
    rules = Rules.preset(str(preset), **(house if kind > 0.85 else {}))
    return rules, int(random.integers(2, 5 if rules.set == 6 else 9))


def gathered(play, networks, count, random, tables=40):
    """Batches of (features, targets). All of a batch's positions have as many seats or moves."""
    by_size = {}
    for _ in range(tables):
        lesson = play(*any_table(random), networks, random.integers(2**39), count // tables)
        by_size.setdefault(lesson[1].shape[1], []).append(lesson)
    batches = []
    for lessons in by_size.values():
        features, targets = map(np.concatenate, zip(*lessons, strict=True))
        parts = np.array_split(random.permutation(len(targets)), max(1, len(targets) // BATCH))
        batches += [(features[part], targets[part]) for part in parts]
    return batches


def move_errors(worths, leads):
    """Only the differences between a position's moves count."""
    used = ~np.isnan(leads)
    errors = np.where(used, worths - leads, 0)
    return (errors - (errors.sum(1) / used.sum(1, dtype=np.float32))[:, None]) * used


def measure(networks, matches):
    """The judge alone against three `chain`: its lead in points a round, and its share of wins."""
    results = self_play.scores(CLASSIC, 4, networks, 2**40, 13 * matches)
    totals = results.reshape(matches, 13, 4).sum(axis=1)
    lead = results[:, 1:].mean() - results[:, 0].mean()
    wins = (totals[:, 0] < totals[:, 1:].min(axis=1)).mean()
    return f"{lead:+.2f} points a round, {wins:.1%} of matches"


def main(steps):
    random = np.random.default_rng()
    judge = Learner(TABLE + HAND + MOVE, 2, random)
    forecast = Learner(TABLE + HAND + SEAT, 3, random)
    saved = {FOLDER / "judge.json": judge, FOLDER / "forecast.json": forecast}
    for path, learner in saved.items():
        if path.exists():
            learner.network = np.array(json.loads(path.read_text()), np.float32)

    choices = []
    for step in range(1, steps + 1):
        rate, networks = RATE * (1.02 - step / steps), (judge.network, forecast.network)
        turns = gathered(self_play.turns, networks, TURNS_A_STEP, random)
        for index in random.permutation(len(turns)):
            features, targets = turns[index]
            forecast.learn(features, lambda scores, targets=targets: scores - targets, rate)
        fresh = gathered(self_play.choices, networks, CHOICES_A_STEP, random)
        choices = [*choices, *fresh][-STEPS_REMEMBERED * len(fresh) :]
        for index in random.integers(len(choices), size=2 * len(fresh)):
            features, leads = choices[index]
            judge.learn(features, lambda worths, leads=leads: move_errors(worths, leads), rate)
        if step % 50 == 0 or step == steps:
            print(f"step {step}: {measure(networks, 5000 if step < steps else 10_000)}", flush=True)
            for path, learner in saved.items():
                rows = (json.dumps([round(float(x), 4) for x in row]) for row in learner.network)
                path.write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
