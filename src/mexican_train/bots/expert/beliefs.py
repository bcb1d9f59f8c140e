"""Where the unseen tiles might be, from a view alone.

A draw or a pass proves that a hand lacked some numbers, so each tile that it held then is barred
from them. Where the highest double starts, no dealt tile is a higher one. Within those limits,
hands that fit the way their owner has played are likelier.
"""

from dataclasses import dataclass

import numpy as np

from mexican_train.bots.expert.position import Position
from mexican_train.bots.expert.sampling import DOUBLES
from mexican_train.fast.compiling import Array
from mexican_train.fast.layout import tile_code
from mexican_train.game.matching import holders
from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile, full_set
from mexican_train.game.view import View

# The log-odds that a hand gains for each of `sampling.find_traits`'s traits, by where its owner
# has played: never on their own train, there last, or there before. From benchmarks/tuning.
LIKELIHOODS = (
    (-0.4, 0.04, 0.0, -0.08),
    (0.28, 0.3, -4.01, -0.02),
    (-0.07, 0.17, -2.55, -0.1),
)
_LARGEST_HAND_READ = 14  # the chains in a larger one take too long to find


@dataclass(frozen=True, slots=True)
class Beliefs:
    """One deal that agrees with the view. Its places are the rivals' hands, then the pile."""

    tiles: Array
    owners: Array  # -1 for the pile
    barred: Array  # for each place, a mask of the numbers that its tile can't have
    passed_up: Array  # for each seat, numbers on which it chose not to shed a spare
    habits: list[int | None]  # for each seat, its row of LIKELIHOODS
    weights: Array


@dataclass(slots=True)
class _Rival:
    barred: list[int]  # oldest tile first
    passed_up: int = 0
    habit: int = 0
    drew: bool = False

    def made(self, move: Move, is_own_train: bool, lacked: int, passed_up: int) -> None:
        if move.tile is not None:
            # Taking the oldest place that could have held it claims no more than is certain.
            numbers = bars_against(move.tile)
            possible = (n for n, barred in enumerate(self.barred) if not barred & numbers)
            del self.barred[-1 if self.drew else next(possible)]
            self.habit = 1 if is_own_train else 2 * bool(self.habit)
        self.barred = [barred | lacked for barred in self.barred]
        self.drew = move == Move.DRAW
        if self.drew:
            self.barred.append(0)
        # Being stuck upsets a plan, and with it which tiles are spare.
        self.passed_up = 0 if lacked else self.passed_up | passed_up


def bars_against(tile: Tile) -> int:
    """The bits of a mask of barred numbers, any of which rules `tile` out."""
    return 1 << tile.first | 1 << tile.second | tile.is_double << DOUBLES + tile.first


def beliefs_of(view: View, position: Position) -> Beliefs:
    dealt = view.rules.hand_size(view.players)
    higher = range(view.engine + 1, view.rules.set + 1) if view.rules.start == "highest" else ()
    not_dealt = sum(1 << DOUBLES + number for number in higher)
    rivals = {
        seat: _Rival([not_dealt] * (dealt + draws - (seat == view.finder)))
        for seat, draws in enumerate(view.hunt_draws)
        if seat != view.seat
    }
    clues = zip(view.history, position.lacked, position.passed_up, strict=True)
    for (seat, move), lacked, passed_up in clues:
        if seat in rivals:
            rivals[seat].made(move, move.train == seat, lacked, passed_up)

    laid = (tile for train in view.trains.values() for tile in train.tiles)
    seen = {Tile(view.engine, view.engine), *view.hand, *laid}
    unseen = [tile for tile in full_set(view.rules.set) if tile not in seen]
    places = [(seat, barred) for seat, rival in rivals.items() for barred in rival.barred]
    places += [(-1, 0)] * view.pile_size
    owners, barred = [seat for seat, _ in places], [mask for _, mask in places]

    is_fitted = view.rules.branches == 1  # the likelihoods know one end to a train
    habits = [
        rivals[seat].habit if is_fitted and seat in rivals and size <= _LARGEST_HAND_READ else None
        for seat, size in enumerate(view.hand_sizes)
    ]
    unread = (0.0,) * len(LIKELIHOODS[0])
    return Beliefs(
        tiles=np.array([tile_code(tile) for tile in _matched(unseen, barred)], np.int16),
        owners=np.array(owners, np.int64),
        barred=np.array(barred, np.int64),
        passed_up=np.array(
            [rivals[s].passed_up if s in rivals else 0 for s in range(view.players)], np.int64
        ),
        habits=habits,
        weights=np.array([unread if habit is None else LIKELIHOODS[habit] for habit in habits]),
    )


def _matched(tiles: list[Tile], barred: list[int]) -> list[Tile]:
    """A tile for each place that isn't barred from it. The true deal shows that there is a way."""
    numbers = [bars_against(tile) for tile in tiles]
    allowed = {
        place: [tile for tile, mask in enumerate(numbers) if not mask & barred[place]]
        for place in sorted(range(len(barred)), key=lambda place: -barred[place].bit_count())
    }
    place_of = holders(allowed)
    return [tiles[tile] for tile in sorted(place_of, key=place_of.__getitem__)]
