"""A round that agrees with a view: shuffle a deck within what is known, and replay the history.

Each place in the deck went to a known seat at a known moment. A tile may lie there unless a draw or
a pass proved its number missing from that hand while it would have been held.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from mexican_train.game.errors import IllegalMove, RulesError
from mexican_train.game.matching import holders
from mexican_train.game.moves import Move
from mexican_train.game.onlooker import clues
from mexican_train.game.round import SEAT_NAMES, Round
from mexican_train.game.tiles import Tile, full_set
from mexican_train.game.view import View

_SWAPS_A_TILE = 12
_TRIES = 200
_DEALT = -1
_NO_ROUND = "no round agrees with this view"


class _Place(NamedTuple):
    seat: int | None  # None for the pile
    drawn_at: int  # the move's index in the history
    highest_double: int


def sample(view: View, seed: int | None) -> Round:
    random = Random(seed)
    deck = _Deck(view, random)
    expected = replace(view, totals=None, rounds_left=None)
    for _ in range(_TRIES):
        deck.stir(random)
        game = Round(view.rules, SEAT_NAMES[: view.players], view.engine, view.lead, deck.whole())
        try:
            for _, move in view.history:
                game.play(move)
        except IllegalMove:
            continue  # the rules have the last word, as on a stalemate
        if game.view(view.seat) == expected:
            return game
    raise RulesError(_NO_ROUND)


def _places(view: View) -> tuple[list[_Place], int]:
    """The deck's places without the engine's, and the index at which the engine goes."""
    seats, rules = range(view.players), view.rules
    from_lead = [(view.lead + step) % view.players for step in seats]
    laps = [[seat for seat in seats for _ in range(rules.hand_size(view.players))]]
    laps += [[s for s in from_lead if view.hunt_draws[s] > n] for n in range(max(view.hunt_draws))]
    # A hunt for the highest double stops at the first lap that turns one up.
    earlier, last = (-1, view.engine) if rules.start == "highest" else (rules.set, rules.set)
    places = [_Place(seat, _DEALT, earlier) for lap in laps[:-1] for seat in lap]
    engine_at = 0 if view.finder is None else len(places) + laps[-1].index(view.finder)
    places += [_Place(seat, _DEALT, last) for seat in laps[-1]]
    if view.finder is not None:
        del places[engine_at]
    history = enumerate(view.history)
    places += [_Place(seat, at, rules.set) for at, (seat, move) in history if move == Move.DRAW]
    return places + [_Place(None, _DEALT, rules.set)] * view.pile_size, engine_at


class _Deck:
    """Tiles in places that they fit. The seat's own stay in the order of its hand."""

    def __init__(self, view: View, random: Random) -> None:
        self._places, self._engine_at = _places(view)
        self._engine, self._hand = Tile(view.engine, view.engine), view.hand
        self._seat, self._now = view.seat, len(view.history)
        laid = {
            move.tile.upright(): (seat, at)
            for at, (seat, move) in enumerate(view.history)
            if move.tile is not None
        }
        # For each tile that has been seen: who held it, and the last moment at which they did.
        self._held = {**laid, **dict.fromkeys(view.hand, (view.seat, self._now))}
        found = clues(view)
        self._needs = [clue for clue in found if clue.held]
        self._lacks = [
            [clue for clue in found if clue.seat == seat and not clue.held]
            for seat in range(view.players)
        ]
        tiles = [tile for tile in full_set(view.rules.set) if tile != self._engine]
        self._fits = {tile: self._places_for(tile) for tile in tiles}
        unseen = [tile for tile in tiles if tile not in self._held]
        random.shuffle(unseen)
        self._tiles = self._matched(unseen)

    def whole(self) -> list[Tile]:
        return [*self._tiles[: self._engine_at], self._engine, *self._tiles[self._engine_at :]]

    def stir(self, random: Random) -> None:
        """Swap tiles at random, but never so that more opening chains lack their next tile."""
        tiles, unmet = self._tiles, self._unmet()
        picks = iter(random.choices(range(len(tiles)), k=2 * _SWAPS_A_TILE * len(tiles)))
        for one, other in zip(picks, picks, strict=True):
            if self._may_move(one, other) and self._may_move(other, one):
                tiles[one], tiles[other] = tiles[other], tiles[one]
                if (now_unmet := self._unmet()) > unmet:
                    tiles[one], tiles[other] = tiles[other], tiles[one]
                unmet = min(unmet, now_unmet)

    def _places_for(self, tile: Tile) -> set[int]:
        holder, until = self._held.get(tile, (None, self._now))
        earliest = [
            max(
                (it.moment for it in lacks if it.moment <= until and _has(tile, it.numbers)),
                default=_DEALT,
            )
            for lacks in self._lacks
        ]
        rivals = {None, *(seat for seat in range(len(earliest)) if seat != self._seat)}
        seats, double = rivals if holder is None else {holder}, tile.high if tile.is_double else -1
        return {
            index
            for index, (seat, drawn_at, highest_double) in enumerate(self._places)
            if seat in seats
            and double <= highest_double
            and (seat is None or earliest[seat] <= drawn_at < until)
        }

    def _matched(self, unseen: list[Tile]) -> list[Tile]:
        """A seen tile takes the oldest place that it fits, which leaves the others most room."""
        at: dict[int, Tile] = {}
        for tile in self._held:
            if not (free := self._fits[tile] - at.keys()):
                raise RulesError(_NO_ROUND)
            at[min(free)] = tile
        rest = holders({tile: sorted(self._fits[tile] - at.keys()) for tile in unseen})
        at |= rest
        if len(rest) != len(unseen) or len(at) != len(self._places):
            raise RulesError(_NO_ROUND)
        return [at[index] for index in sorted(at)]

    def _may_move(self, source: int, target: int) -> bool:
        tile = self._tiles[source]
        if target not in self._fits[tile]:
            return False
        if tile not in self._hand:
            return True
        passed = self._tiles[min(source, target) : max(source, target) + 1]
        return sum(other in self._hand for other in passed) == 1

    def _unmet(self) -> int:
        return sum(
            not any(
                place.seat == seat
                and place.drawn_at < moment <= self._held.get(tile, (seat, self._now))[1]
                and _has(tile, numbers)
                for place, tile in zip(self._places, self._tiles, strict=True)
            )
            for seat, moment, numbers, _ in self._needs
        )


def _has(tile: Tile, numbers: frozenset[int]) -> bool:
    return tile.first in numbers or tile.second in numbers
