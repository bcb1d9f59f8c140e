"""A random walk over the deals that agree with what one seat knows (Metropolis' method)."""

import math

from mexican_train.bots.compiled.quick_plan import find_chain
from mexican_train.fast.compiling import Array, Record, inlined, kernel, lowest_bit
from mexican_train.fast.round import give, take
from mexican_train.fast.splitmix import below, shuffle

TRAITS = 4
DOUBLES = 32  # in a mask of barred numbers, the bits from here up bar a number's double alone
_READING_BUDGET = 60


@kernel
def find_traits(s: Record, r: Record, w: Record, seat: int, passed_up: int) -> None:
    """Into `w.traits`: any chain, its length, spares that it could have shed, spares' pips."""
    find_chain(s, r, w, seat, s.end[seat], _READING_BUDGET)
    for number in range(r.numbers):
        w.spare[number] = s.links[seat, number]
    for step in range(w.length):
        w.spare[w.chain[step]] &= ~(1 << w.chain[step + 1])
        w.spare[w.chain[step + 1]] &= ~(1 << w.chain[step])
    kept = cost = 0
    for a in range(r.numbers):
        spares = w.spare[a] & (2 << a) - 1
        while spares:
            b = lowest_bit(spares)
            spares &= spares - 1
            kept += (passed_up >> a | passed_up >> b) & 1
            cost += a + b
    w.traits[0], w.traits[1], w.traits[2], w.traits[3] = (
        w.length > 0,
        w.length,
        kept,
        cost / 10,
    )


@inlined
def _log_odds(
    s: Record, r: Record, w: Record, seat: int, passed_up: Array, weights: Array
) -> float:
    odds = 0.0
    if seat >= 0 and weights[seat, 1]:
        find_traits(s, r, w, seat, passed_up[seat])
        for trait in range(TRAITS):
            odds += weights[seat, trait] * w.traits[trait]
    return odds


@inlined
def _swap(s: Record, tiles: Array, owners: Array, one: int, other: int) -> None:
    for place, arriving in ((one, tiles[other]), (other, tiles[one])):
        if owners[place] >= 0:
            take(s, owners[place], tiles[place] >> 5 & 31, tiles[place] & 31)
            give(s, owners[place], arriving)
    tiles[one], tiles[other] = tiles[other], tiles[one]


@inlined
def _is_barred(tile: int, barred: int) -> bool:
    a, b = tile >> 5, tile & 31
    return (barred >> a | barred >> b | barred >> DOUBLES + a & (a == b)) & 1 != 0


@kernel
def walk(s: Record, r: Record, w: Record, beliefs: Array, generators: Array, steps: int) -> None:
    """Try `steps` swaps of two unseen tiles, then lay what is left in the pile in a new order."""
    tiles, owners, barred, passed_up, weights = beliefs
    in_hands = len(tiles) - s.pile_size
    for seat in range(r.players):
        w.odds[seat] = _log_odds(s, r, w, seat, passed_up, weights)
    for _ in range(steps if in_hands else 0):
        one, other = below(generators, 0, in_hands), below(generators, 0, len(tiles))
        if _is_barred(tiles[one], barred[other]) or _is_barred(tiles[other], barred[one]):
            continue
        first, second = owners[one], owners[other]
        if first == second:
            tiles[one], tiles[other] = tiles[other], tiles[one]
            continue
        _swap(s, tiles, owners, one, other)
        first_odds = _log_odds(s, r, w, first, passed_up, weights)
        second_odds = _log_odds(s, r, w, second, passed_up, weights)
        gain = first_odds - w.odds[first] + (second_odds - w.odds[second] if second >= 0 else 0)
        if gain >= 0 or below(generators, 0, 1 << 20) < math.exp(gain) * (1 << 20):
            w.odds[first] = first_odds
            if second >= 0:
                w.odds[second] = second_odds
        else:
            _swap(s, tiles, owners, one, other)
    for index in range(s.pile_size):
        s.pile[index] = tiles[in_hands + index]
    shuffle(s.pile, s.pile_size, generators, 0)
