"""A small learned network that says how good a move is, from what the mover can know.

`benchmarks/tuning/judge.py` trains it. Any change to a feature means training it again.
"""

import numpy as np

from mexican_train.fast.compiling import Array, Record, count_bits, inlined, kernel, lowest_bit
from mexican_train.fast.layout import FEATURES, HIDDEN, STOP
from mexican_train.fast.plans import find_chain, update_plan
from mexican_train.fast.round import can_stop, give, mover, take

_REPLAN_BUDGET = 80
_TABLE = 47  # features from here on are the same for every move

# The network is one array: a row of weights for each feature, the biases, and the outputs.
ROWS = FEATURES + 2


@inlined
def _unseen(s: Record, r: Record, number: int) -> int:
    return int(r.numbers - count_bits(s.table[number] | s.links[mover(s), number]))


@inlined
def _leader(s: Record, r: Record) -> int:
    """The rival with the fewest tiles."""
    leader = r.order[mover(s), 1]
    for place in range(2, r.players):
        rival = r.order[mover(s), place]
        leader = rival if s.held[rival] < s.held[leader] else leader
    return int(leader) & 7


@kernel
def describe_table(s: Record, r: Record, w: Record) -> None:
    seat, leader, f = mover(s), _leader(s, r), w.features
    rivals, pile = r.players - 1, s.pile_size - s.taken
    held = stuck = 0
    for place in range(1, r.players):
        held += s.held[r.order[seat, place]]
        stuck += s.marked >> r.order[seat, place] & 1
    f[47] = 1 / max(1, s.held[leader])
    f[48] = min(s.held[leader], 20) / 10
    f[49] = min(held / rivals, 20) / 10
    f[50] = 1 / max(1, s.held[r.order[seat, 1]])
    f[51] = min(pile, 40) / 20
    f[52] = pile == 0
    f[53] = 2 / r.players
    f[54] = stuck / rivals
    f[55] = s.marked >> leader & 1
    f[56] = s.opening_left > 0
    f[57] = r.anywhere
    f[58] = r.dead_ignored
    f[59] = r.draws_out
    f[60] = r.any_play
    f[61] = s.bound >= 0
    f[62] = s.marked >> seat & 1
    f[63] = _unseen(s, r, s.end[leader]) / 6


@inlined
def _plan_after(s: Record, r: Record, w: Record, train: int, a: int, b: int) -> None:
    """Into `w.chain`, given that the tile a-b has just left the hand; -1 is no train."""
    seat = mover(s)
    first = s.plan_from[seat]
    follows = train == seat and b == s.plan[seat, first + 1]
    if follows or train < 0 or (train != seat and not s.planned[seat, a] >> b & 1):
        first += follows
        w.length = s.plan_to[seat] - first
        for step in range(w.length + 1):
            w.chain[step] = s.plan[seat, first + step]
    else:
        find_chain(s, r, w, seat, b if train == seat else s.end[seat], _REPLAN_BUDGET)
    w.features[0] = follows


@inlined
def _describe_plan(s: Record, r: Record, w: Record, horizon: int) -> None:
    """Also leaves in `w.spare` the tiles that the plan doesn't use."""
    seat, f, length = mover(s), w.features, w.length
    for number in range(r.numbers):
        w.spare[number] = s.links[seat, number]
    total = late = later = doubles = cost = 0
    for step in range(length):
        a, b = w.chain[step], w.chain[step + 1]
        w.spare[a] &= ~(1 << b)
        w.spare[b] &= ~(1 << a)
        cost = r.cost[a, b]
        total += cost
        late += cost * (2 * (step - doubles) >= horizon)
        later += cost * (step - doubles >= horizon)
        doubles += a == b
    f[1] = min(length, 25) / 10
    f[2] = total / 100
    f[3] = late / 100
    f[4] = later / 50
    f[5] = r.cost[w.chain[0], w.chain[1]] / 20 if length else 0
    f[6] = cost / 20
    f[7] = length == 0
    f[8] = length == 1
    f[9] = doubles / 2
    f[10] = length > 0 and w.chain[0] == w.chain[1]
    f[11] = length > 0 and w.chain[length] == w.chain[length - 1]
    f[12] = _unseen(s, r, w.chain[length]) / 6
    f[13] = min(3, count_bits(s.links[seat, w.chain[0]])) / 2


@inlined
def _describe_spares(s: Record, r: Record, w: Record, outlets: int, horizon: int) -> None:
    """`outlets` are the numbers open on other trains, where a spare could go."""
    seat, f = mover(s), w.features
    count = total = doubles = double_cost = fitting = dearest = 0
    numbers = uncovered = unspared = hope = 0
    for a in range(r.numbers):
        spares = w.spare[a]
        threat = 1 & ~((s.table[a] | s.links[seat, a]) >> a)  # someone may yet lay this double
        uncovered += threat * (s.links[seat, a] == 0)
        unspared += threat * (spares == 0)
        numbers += spares != 0
        hope += _unseen(s, r, a) * (spares != 0)
        spares &= (2 << a) - 1
        while spares:
            b = lowest_bit(spares)
            spares &= spares - 1
            cost, fits = r.cost[a, b], (outlets >> a | outlets >> b) & 1
            count, total = count + 1, total + cost
            doubles, double_cost = doubles + (a == b), double_cost + cost * (a == b)
            fitting, dearest = fitting + fits, max(dearest, cost * fits)
    f[14] = min(count, 15) / 5
    f[15] = total / 50
    f[16] = doubles
    f[17] = double_cost / 20
    f[18] = min(fitting, 4) / 2
    f[19] = dearest / 20
    f[20] = numbers / 6
    f[21] = uncovered / 4
    f[22] = unspared / 4
    f[23] = hope / 30
    f[24] = max(-8, min(8, count + w.length - 2 * f[9] - horizon)) / 4
    f[25] = 1 / (1 + count + w.length)
    f[26] = count == 0


@kernel
def describe_move(s: Record, r: Record, w: Record, move: int) -> None:
    """Needs the mover's plan to be up to date."""
    seat, leader, f = mover(s), _leader(s, r), w.features
    train = -1 if move == STOP else r.order[seat, move >> 5 & 15]
    a = s.end[seat if move == STOP else train] & 31
    b = a if move == STOP else move & 31
    unseen_a, unseen_b = _unseen(s, r, a), _unseen(s, r, b)
    had = s.table[a], s.table[b]
    if move != STOP:
        take(s, seat, a, b)
        s.table[a] |= 1 << b
        s.table[b] |= 1 << a

    outlets = lack_a = lack_b = 0
    for place in range(1, r.players + 1):
        other = r.order[seat, place]
        if other == r.players or s.marked >> other & 1:
            outlets |= 1 << (b if other == train else s.end[other])
        if other != r.players:
            lack_a += s.lacks[other] >> a & 1
            lack_b += s.lacks[other] >> b & 1
    _plan_after(s, r, w, train, a, b)
    _describe_plan(s, r, w, s.held[leader])
    _describe_spares(s, r, w, outlets, s.held[leader])

    is_double, is_rivals = a == b and move != STOP, 0 <= train < r.players and train != seat
    covers = count_bits(s.links[seat, b])
    f[27] = 0 if move == STOP else r.cost[a, b] / 20
    f[28] = train == seat
    f[29] = is_rivals
    f[30] = train == leader
    f[31] = s.marked >> seat & 1 and train != seat and not r.any_play
    f[32] = is_double
    f[33] = is_double and covers == 0
    f[34] = is_double and w.spare[b] != 0
    f[35] = is_double and covers + unseen_b == 0
    f[36] = unseen_a / 6 if train != seat else 0
    f[37] = unseen_b / 6 if train != seat else 0
    f[38] = unseen_b / 6 if is_double else 0
    f[39] = lack_a / (r.players - 1) if train != seat else 0
    f[40] = lack_b / (r.players - 1) if train != seat or is_double else 0
    f[41] = is_rivals and s.lacks[train & 7] >> b & 1
    f[42] = s.lacks[leader] >> b & 1 and (train != seat or is_double)
    f[43] = train != seat and not (s.table[b] | s.links[seat, b]) >> b & 1
    f[44] = 1 / (1 + unseen_b)
    f[45] = s.open >> (train & 15) & 1
    f[46] = move == STOP

    if move != STOP:
        give(s, seat, 32 * a + b)
        s.table[a], s.table[b] = had


@inlined
def _add_rows(w: Record, network: Array, first: int, last: int) -> None:
    for feature in range(first, last):
        value = w.features[feature]
        for unit in range(HIDDEN):
            w.hidden[unit] += value * network[feature, unit]


@kernel
def prepare(s: Record, r: Record, w: Record, network: Array, budget: int) -> None:
    """The part of judging that is the same for every move."""
    update_plan(s, r, w, mover(s), budget)
    describe_table(s, r, w)
    for unit in range(HIDDEN):
        w.hidden[unit] = network[FEATURES, unit]
    _add_rows(w, network, _TABLE, FEATURES)
    for unit in range(HIDDEN):
        w.shared[unit] = w.hidden[unit]


@kernel
def judge(s: Record, r: Record, w: Record, network: Array, move: int) -> float:
    """Points gained on the average rival, compared with the position's other moves."""
    describe_move(s, r, w, move)
    for unit in range(HIDDEN):
        w.hidden[unit] = w.shared[unit]
    _add_rows(w, network, 0, _TABLE)
    worth = np.float32(0)
    for unit in range(HIDDEN):
        worth += max(w.hidden[unit], np.float32(0)) * network[FEATURES + 1, unit]
    return float(worth)


@inlined
def list_moves(s: Record, r: Record, moves: Array) -> int:
    """In the order of `bots.order`. Returns how many there are."""
    count = 0
    for place in range(r.players + 1):
        options = s.options[place]
        while options:
            moves[count] = 32 * place + lowest_bit(options)
            options &= options - 1
            count += 1
    moves[count] = STOP
    return count + can_stop(s)


@kernel
def judged_move(s: Record, r: Record, w: Record, network: Array, budget: int) -> int:
    count = list_moves(s, r, w.moves)
    best, best_worth = w.moves[0], -1e30
    if count > 1:
        prepare(s, r, w, network, budget)
        for index in range(count):
            worth = judge(s, r, w, network, w.moves[index])
            if worth > best_worth:
                best, best_worth = w.moves[index], worth
    return int(best)
