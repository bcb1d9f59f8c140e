"""What the moves of a round gave away, worked out from its public history."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mexican_train.game.moves import Move
from mexican_train.game.round import SEAT_NAMES, Round
from mexican_train.game.tiles import full_set
from mexican_train.game.view import View


class Clue(NamedTuple):
    """After `moment` moves, `seat` held a tile with one of `numbers`, or else had none."""

    seat: int
    moment: int
    numbers: frozenset[int]
    held: bool


class _Onlooker(Round):
    """Follows a round without its hands, so that the rules say what was open to each mover."""

    def __init__(self, view: View) -> None:
        rules = replace(view.rules, start="set_aside", hand=2)
        first = view.lead if view.finder is None else view.finder
        super().__init__(rules, SEAT_NAMES[: view.players], view.engine, first, full_set(rules.set))
        self._finders_first_tile = view.finder is not None

    def follow(self, moment: int, move: Move, next_seat: int | None) -> Iterator[Clue]:
        seat = self._seat
        if move.tile is not None and move.train is not None:
            self._hands[seat] = [move.tile]
            self._lay(move.tile, move.train)
            if self._is_laying_chain():
                yield Clue(seat, moment + 1, frozenset(self._shapes[seat].ends), next_seat == seat)
                if next_seat != seat:
                    self._end_turn()
        elif self._is_laying_chain():
            self._end_turn()
        else:
            yield Clue(seat, moment, frozenset().union(*self._playable_ends().values()), False)
            if move == Move.PASS:
                self._set_marker(True)
                self._end_turn()

    def _holds(self, seat: int, ends: Iterable[int]) -> bool:
        return True  # until the next move shows otherwise


def clues(view: View) -> list[Clue]:
    """What each draw, pass and tile of an opening chain proved, oldest first."""
    onlooker, seats = _Onlooker(view), [*(seat for seat, _ in view.history), view.turn]
    return [
        clue
        for moment, (_, move) in enumerate(view.history)
        for clue in onlooker.follow(moment, move, seats[moment + 1])
    ]


def just_lacked(view: View) -> list[set[int]]:
    """By seat, the numbers that it can't hold, since its latest move was a pass for want of one."""
    latest = {seat: moment for moment, (seat, _) in enumerate(view.history)}
    lacked: list[set[int]] = [set() for _ in range(view.players)]
    for seat, moment, numbers, held in clues(view):
        if not held and moment == latest[seat] and view.history[moment].move == Move.PASS:
            lacked[seat] = set(numbers)
    return lacked
