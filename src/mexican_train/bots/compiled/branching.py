"""The twins of `random`, `greedy` and `chain` where doubles branch. The plays are in `w.moves`."""

from mexican_train.bots.compiled import players
from mexican_train.bots.compiled.quick_plan import (
    NODE_BUDGET,
    adopt_chain,
    find_chain,
    plan_still_holds,
)
from mexican_train.fast.branching import tiles_needed
from mexican_train.fast.compiling import Array, Record, count_bits, inlined, kernel, lowest_bit
from mexican_train.fast.layout import JOINING, STOP
from mexican_train.fast.round import can_stop, mover
from mexican_train.fast.splitmix import below


@kernel
def plan_from_best_end(s: Record, r: Record, w: Record, seat: int, budget: int) -> None:
    """A rollout, with its smaller budget, keeps a plan for as long as it can be followed."""
    ends, best = s.ends[seat], -1
    may_keep = budget < NODE_BUDGET and s.has_plan[seat] != 0
    if may_keep and plan_still_holds(s, seat, ends) and s.plan_from[seat] < s.plan_to[seat]:
        return
    while ends:
        find_chain(s, r, w, seat, lowest_bit(ends), budget)
        ends &= ends - 1
        if w.chain_worth > best:
            best = w.chain_worth
            adopt_chain(s, w, seat)


@inlined
def _chain_score(s: Record, r: Record, move: int, may_block: bool) -> int:
    seat, a, b = mover(s), move // JOINING, move & 31
    train, first = r.order[seat, move >> 5 & 15], s.plan_from[seat]
    cost: int = r.cost[a, b]
    needed = tiles_needed(s, train, a)
    if may_block and s.bound < 0 and needed == 1:
        return players.FREE_RIVAL << 16 | cost
    if may_block and a == b:
        return players.BLOCK_RIVAL << 16 | cost
    keeps_marker = s.marked >> seat & 1 != 0 and not r.any_play
    if train == seat and a == s.plan[seat, first]:
        if b != s.plan[seat, first + 1]:
            return players.LEAVE_PLAN << 16 | cost
        is_exposed = keeps_marker or (needed > 0 and not r.player_bound)
        return (players.GUARD_TRAIN if is_exposed else players.FOLLOW_PLAN) << 16 | cost
    covers = count_bits(s.links[seat, a] & ~s.planned[seat, a] & ~(1 << a)) if a == b else 0
    if s.planned[seat, a] >> b & 1 and not covers:
        return players.SPEND_PLAN << 16 | players.step_in_plan(s, seat, a, b)
    if train == seat and keeps_marker:
        return players.GUARD_TRAIN << 16 | cost
    if covers:
        return players.SHED_PAIR << 16 | min(covers, int(r.branches)) << 12 | cost
    if a == b:
        return players.SHED_DOUBLE << 16 | cost
    return (players.SHED_AT_HOME if train == seat else players.SHED_SPARE) << 16 | cost


@kernel
def chain_move(s: Record, r: Record, w: Record, plays: int, budget: int) -> int:
    if plays == 1:
        return int(w.moves[0])
    plan_from_best_end(s, r, w, mover(s), budget)
    may_block = players.could_block_rival(s, r)
    best = move = -1
    for index in range(plays):
        merit = _chain_score(s, r, w.moves[index], may_block)
        if merit > best:
            best, move = merit, w.moves[index]
    return move


@kernel
def choose(s: Record, r: Record, w: Record, kind: int, plays: int, generators: Array) -> int:
    if kind == players.CHAIN:
        return chain_move(s, r, w, plays, NODE_BUDGET)
    if kind == players.RANDOM:
        choices = plays + can_stop(s)
        index = below(generators, mover(s), choices) if choices > 1 else 0
        return int(w.moves[index]) if index < plays else STOP
    best = move = -1
    for index in range(plays):
        cost = r.cost[w.moves[index] // JOINING, w.moves[index] & 31]
        if cost > best:
            best, move = cost, w.moves[index]
    return move
