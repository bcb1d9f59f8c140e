"""Whole matches between built-in bots, with the very results that `arena.matches` gives."""

from collections.abc import Sequence

import numpy as np

from mexican_train.bots.compiled.branching import choose as choose_branching
from mexican_train.bots.compiled.players import NAMES, choose
from mexican_train.bots.compiled.scratch import SCRATCH
from mexican_train.fast import branching
from mexican_train.fast.compiling import Array, Record, entry, kernel
from mexican_train.fast.layout import ROUND, pack_rules
from mexican_train.fast.round import deal, mover, next_choice, play, score
from mexican_train.fast.splitmix import next_word, shuffle
from mexican_train.game.rules import Rules

_DEALER = 8  # the generator that follows the seats'


def play_deals(
    rules: Rules, bots: Sequence[str], seeds: Sequence[int], rotations: int | None = None
) -> Array:
    """Match totals by deal, rotation and bot. Each deal's generator starts at its seed."""
    return _scores(rules, bots, seeds, rotations, parts=1)[:, :, 0]


def play_deals_by_round(
    rules: Rules, bots: Sequence[str], seeds: Sequence[int], rotations: int | None = None
) -> Array:
    """The same matches' scores by deal, rotation, round and bot."""
    return _scores(rules, bots, seeds, rotations, parts=len(rules.engines))


def _scores(
    rules: Rules, bots: Sequence[str], seeds: Sequence[int], rotations: int | None, parts: int
) -> Array:
    players = len(bots)
    totals = np.zeros((len(seeds), rotations or players, parts, players), np.int64)
    _play_deals(
        pack_rules(rules, players),
        np.array(rules.engines, np.int64),
        np.array([NAMES.index(name) for name in bots], np.int64),
        np.array(seeds, np.uint64),
        totals,
        np.zeros(1, ROUND),
        np.zeros(1, SCRATCH),
        np.zeros((len(rules.engines), 192), np.int16),
        np.zeros(_DEALER + 1, np.uint64),
        np.zeros(players, np.int64),
    )
    return totals


@kernel
def _play_round(s: Record, r: Record, w: Record, seated: Array, generators: Array) -> None:
    while True:
        plays = next_choice(s, r)
        if not plays:
            break
        play(s, r, choose(s, r, w, seated[mover(s)], plays, generators))
    score(s, r, w.scores)


@kernel
def _play_branching(s: Record, r: Record, w: Record, seated: Array, generators: Array) -> None:
    while True:
        plays = branching.next_choice(s, r, w.moves)
        if not plays:
            break
        branching.play(s, r, choose_branching(s, r, w, seated[mover(s)], plays, generators))
    score(s, r, w.scores)


@entry
def _play_deals(
    rules: Array,
    engines: Array,
    kinds: Array,
    seeds: Array,
    totals: Array,
    rounds: Array,
    scratch: Array,
    decks: Array,
    generators: Array,
    seated: Array,
) -> None:
    s, r, w = rounds[0], rules[0], scratch[0]
    for number in range(len(seeds)):
        generators[_DEALER] = seeds[number]
        for deck in decks:
            for index in range(r.tiles):
                deck[index] = r.full_set[index]
            shuffle(deck, r.tiles, generators, _DEALER)
        for rotation in range(totals.shape[1]):
            for seat in range(r.players):
                seated[seat] = kinds[(seat - rotation) % r.players]
                generators[seat] = next_word(generators, _DEALER)
            for position in range(len(engines)):
                deal(s, r, decks[position], engines[position], position % r.players)
                if r.branches > 1:
                    _play_branching(s, r, w, seated, generators)
                else:
                    _play_round(s, r, w, seated, generators)
                part = min(position, totals.shape[2] - 1)
                for bot in range(r.players):
                    totals[number, rotation, part, bot] += w.scores[r.order[rotation, bot]]
