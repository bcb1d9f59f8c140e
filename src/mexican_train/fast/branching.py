"""The round where doubles branch. It is apart from `round`, so that one end a train stays cheap.

Equal ends of a train are alike, so it only counts them. A double is known by its number.
"""

from mexican_train.fast.compiling import Array, Record, count_bits, inlined, kernel, lowest_bit
from mexican_train.fast.layout import JOINING, STOP
from mexican_train.fast.round import (
    draw_tile,
    end_turn,
    free_trains,
    is_out,
    lay,
    may_draw,
    mover,
    must_start_own,
)


@inlined
def _oldest_double(s: Record, among: int) -> int:
    if among:
        for index in range(s.open_count):
            if among >> s.doubles[index] & 1:
                return int(s.doubles[index])
    return -1


@inlined
def tiles_needed(s: Record, train: int, number: int) -> int:
    """By the open double that a tile would join there, or 0."""
    return int(s.needs[number]) if s.waiting >> number & 1 and s.lies_on[number] == train else 0


@kernel
def find_ends(s: Record, r: Record) -> int:
    """Into `s.options`, the numbers open to the mover at each place. Returns them all."""
    binding = 0 if s.opening_left else s.waiting & ~(s.laid_doubles * r.anywhere)
    double = _oldest_double(s, binding)
    s.bound, trains, numbers = -1, free_trains(s, r), -1
    if double >= 0:
        s.bound = s.lies_on[double]
        trains, numbers = 1 << s.bound, 1 << double
    found = 0
    for place in range(r.players + 1):
        train = r.order[mover(s), place]
        s.options[place] = s.ends[train] & numbers & -(trains >> train & 1)
        found |= s.options[place]
    return found


@kernel
def _holds(s: Record, seat: int, numbers: int) -> bool:
    while numbers:
        if s.links[seat, lowest_bit(numbers)]:
            return True
        numbers &= numbers - 1
    return False


@inlined
def _is_stalemate(s: Record, r: Record) -> bool:
    if s.opening_left:
        return False
    double, anywhere = _oldest_double(s, 0 if r.player_bound else s.waiting), 0
    for train in range(r.players + r.has_community):
        anywhere |= s.ends[train]
    for seat in range(r.players):
        ends = s.ends[seat] if must_start_own(s, r, seat) else anywhere
        if _holds(s, seat, 1 << double if double >= 0 else ends):
            return False
    return True


@kernel
def _end_turn(s: Record, r: Record) -> None:
    end_turn(s, r)
    s.laid_doubles = 0
    if r.player_bound:
        s.waiting = 0


@inlined
def pass_turn(s: Record, r: Record, lacked: int) -> None:
    s.lacks[mover(s)] = lacked
    s.marked |= 1 << mover(s)
    _end_turn(s, r)


@inlined
def _list_plays(s: Record, r: Record, moves: Array) -> int:
    count = 0
    for place in range(r.players + 1):
        ends = s.options[place]
        while ends:
            a = lowest_bit(ends)
            ends &= ends - 1
            fits = s.links[mover(s), a]
            while fits:
                moves[count] = JOINING * a + 32 * place + lowest_bit(fits)
                fits &= fits - 1
                count += 1
    return count


@kernel
def next_choice(s: Record, r: Record, moves: Array) -> int:
    """As `round.next_choice`. The plays go into `moves`, in the order of `bots.order`."""
    while not is_out(s, r):
        ends = find_ends(s, r)
        count = _list_plays(s, r, moves)
        if count:
            return count
        if s.taken == s.pile_size and _is_stalemate(s, r):
            break
        if may_draw(s, r):
            draw_tile(s)
        else:
            pass_turn(s, r, ends)
    return 0


@inlined
def _join(s: Record, r: Record, train: int, a: int, b: int) -> None:
    if tiles_needed(s, train, a):
        s.needs[a] -= 1
        s.waiting &= ~((s.needs[a] == 0) << a)
    s.tips[train, a] -= 1
    s.tips[train, b] += r.branches if a == b else 1
    s.ends[train] = s.ends[train] & ~((s.tips[train, a] == 0) << a) | 1 << b
    if a == b:
        s.doubles[s.open_count], s.needs[a], s.lies_on[a] = a, r.branches, train
        s.open_count += 1
        s.waiting |= 1 << a
        s.laid_doubles |= 1 << a
    if r.dead_ignored:
        for number in (a, b):
            s.waiting &= ~((count_bits(s.table[number]) == r.numbers) << number)


@kernel
def play(s: Record, r: Record, move: int) -> None:
    if move != STOP:
        seat, a, b = mover(s), move // JOINING, move & 31
        train = r.order[seat, move >> 5 & 15]
        lay(s, r, train, a, b)
        _join(s, r, train, a, b)
        if train != seat and train < r.players:
            s.has_plan[train] = 0  # its owner has another end to plan from
        if _holds(s, seat, int(s.ends[seat])) if s.opening_left else a == b:
            return
    _end_turn(s, r)
