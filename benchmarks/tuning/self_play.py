"""Rounds in which seat 0 plays by the judge against `chain` bots, and what they teach."""

import numpy as np

from mexican_train.bots.compiled.players import chain_move
from mexican_train.bots.compiled.quick_plan import NODE_BUDGET, update_plan
from mexican_train.bots.compiled.scratch import HAND, MOVE, SCRATCH, SEAT, TABLE
from mexican_train.bots.expert.features import note_choice
from mexican_train.bots.expert.forecast import forecast
from mexican_train.bots.expert.judge import judged_move, list_moves
from mexican_train.bots.expert.move_features import describe_move
from mexican_train.bots.expert.rollout import ROLLOUT_BUDGET, play_out, play_to_choice
from mexican_train.fast.compiling import entry, kernel
from mexican_train.fast.layout import ROUND, pack_rules
from mexican_train.fast.round import deal, mover, next_choice, play, score
from mexican_train.fast.splitmix import below, shuffle

CANDIDATES = 4  # tried at each choice; the judge's own is always one
TURNS = 3  # that a candidate is played on for
MEMORY = 0.6  # TD's lambda: how much of a turn's target comes from the next turn's target
CURIOSITY = 12  # one move in so many is random, so that the forecast knows poor positions too


@kernel
def _start(s, r, w, generators, deck, number):
    """Deal, and play to seat 0's first choice. False if the round ends before it."""
    for index in range(r.tiles):
        deck[index] = r.full_set[index]
    shuffle(deck, r.tiles, generators, 0)
    deal(s, r, deck, number % r.numbers, below(generators, 0, r.players))
    while next_choice(s, r):
        if mover(s) == 0:
            return True
        move = chain_move(s, r, w, NODE_BUDGET)
        note_choice(s, r, move)
        play(s, r, move)
    return False


@kernel
def _copy(into, first, values):
    for index in range(len(values)):
        into[first + index] = values[index]


@entry
def _scores(rules, rounds, scratch, generators, deck, networks, results):
    s, r, w = rounds[0], rules[0], scratch[0]
    for number in range(len(results)):
        goes_on = _start(s, r, w, generators, deck, number)
        while goes_on:
            move = judged_move(s, r, w, networks[0], NODE_BUDGET)
            goes_on = play_to_choice(s, r, w, move, NODE_BUDGET)
        score(s, r, results[number])


@entry
def _choices(rules, rounds, scratch, generators, deck, networks, features, leads):
    s, r, w, trial = rounds[0], rules[0], scratch[0], rounds[1]
    row, goes_on, moves = 0, False, deck
    while row < len(leads):
        while not goes_on:
            goes_on = _start(s, r, w, generators, deck, below(generators, 0, r.numbers))
        chosen = judged_move(s, r, w, networks[0], ROLLOUT_BUDGET)
        count = list_moves(s, r, moves)
        if count > 1:
            shuffle(moves, count, generators, 0)
            for index in range(count):
                if moves[index] == chosen:
                    moves[index], moves[0] = moves[0], chosen
            for index in range(min(count, CANDIDATES)):
                describe_move(s, r, w, moves[index])
                _copy(features[row, index], 0, w.of_table)
                _copy(features[row, index], TABLE, w.of_hand)
                _copy(features[row, index], TABLE + HAND, w.of_move)
            for rival in range(1, r.players):
                update_plan(s, r, w, rival, ROLLOUT_BUDGET)
            for index in range(min(count, CANDIDATES)):
                rounds[1] = rounds[0]
                play_out(trial, r, w, networks, moves[index], TURNS)
                leads[row, index] = -w.forecasts[0]
                for rival in range(1, r.players):
                    leads[row, index] += w.forecasts[rival] / (r.players - 1)
            row += 1
            if below(generators, 0, 2 * CURIOSITY) == 0:
                chosen = moves[1]
        goes_on = play_to_choice(s, r, w, chosen, ROLLOUT_BUDGET)


@entry
def _turns(rules, rounds, scratch, generators, deck, networks, features, targets, strayed):
    """Fills all but the last few rows. A target starts as the forecast."""
    s, r, w = rounds[0], rules[0], scratch[0]
    row = 0
    while row < len(targets) - r.tiles:
        first, goes_on = row, _start(s, r, w, generators, deck, below(generators, 0, r.numbers))
        while goes_on:
            if not s.laid_on or row == first:
                forecast(s, r, w, networks[1], ROLLOUT_BUDGET)
                for seat in range(r.players):
                    _copy(features[row, seat], 0, w.of_table)
                    _copy(features[row, seat], TABLE, w.of_seats[seat])
                    targets[row, seat] = w.forecasts[seat]
                row += 1
            move = judged_move(s, r, w, networks[0], ROLLOUT_BUDGET)
            if below(generators, 0, CURIOSITY) == 0:
                other = w.moves[below(generators, 0, list_moves(s, r, w.moves))]
                strayed[row - 1] |= other != move
                move = other
            goes_on = play_to_choice(s, r, w, move, ROLLOUT_BUDGET)
        score(s, r, w.scores)
        for seat in range(r.players):
            outcome = float(w.scores[seat])
            for earlier in range(row - 1, first - 1, -1):
                guess = targets[earlier, seat]
                targets[earlier, seat] = guess if strayed[earlier] else outcome
                outcome = guess + MEMORY * (targets[earlier, seat] - guess)


def _state(rules, players, seed):
    spaces = np.zeros(2, ROUND), np.zeros(1, SCRATCH), np.array([seed], np.uint64)
    return pack_rules(rules, players), *spaces, np.zeros(192, np.int16)


def scores(rules, players, networks, seed, rounds):
    """By round and seat."""
    results = np.zeros((rounds, players), np.int32)
    _scores(*_state(rules, players, seed), tuple(networks), results)
    return results


def choices(rules, players, networks, seed, count):
    """For the judge: features, and the lead that followed, by choice and move. NaN is no move."""
    features = np.zeros((count, CANDIDATES, TABLE + HAND + MOVE), np.float32)
    leads = np.full((count, CANDIDATES), np.nan, np.float32)
    _choices(*_state(rules, players, seed), tuple(networks), features, leads)
    return features, leads


def turns(rules, players, networks, seed, count):
    """For the forecast: features, and a better guess at the score, by turn and seat."""
    count += 192
    features = np.zeros((count, players, TABLE + HAND + SEAT), np.float32)
    targets, strayed = np.zeros((count, players), np.float32), np.zeros(count, np.bool_)
    _turns(*_state(rules, players, seed), tuple(networks), features, targets, strayed)
    kept = ~strayed & features[:, 0].any(axis=1)
    return features[kept], targets[kept]
