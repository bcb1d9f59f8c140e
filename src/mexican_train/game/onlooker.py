"""What the passes of a round gave away, worked out from its public history."""

from collections.abc import Iterable
from dataclasses import replace

from mexican_train.game.moves import Move
from mexican_train.game.round import SEAT_NAMES, Round
from mexican_train.game.tiles import full_set
from mexican_train.game.view import View


class _Onlooker(Round):
    """Follows a round without its hands, so that the rules say what was open to each mover."""

    def __init__(self, view: View) -> None:
        rules = replace(view.rules, start="set_aside", hand=2)
        first = view.lead if view.finder is None else view.finder
        super().__init__(rules, SEAT_NAMES[: view.players], view.engine, first, full_set(rules.set))
        self._finders_first_tile = view.finder is not None

    def follow(self, seat: int, move: Move) -> set[int]:
        """The numbers that `move` shows its player not to hold, if it is a pass."""
        if seat != self._seat:  # an opening chain ran out
            self._end_turn()
        lacked: set[int] = set()
        if move.tile is not None and move.train is not None:
            self._hands[seat] = [move.tile]
            self._lay(move.tile, move.train)
        elif move == Move.PASS:
            if not self._is_laying_chain():
                lacked.update(*self._playable_ends().values())
                self._set_marker(True)
            self._end_turn()
        return lacked

    def _holds(self, seat: int, ends: Iterable[int]) -> bool:
        return True  # until the next move shows otherwise


def just_lacked(view: View) -> list[set[int]]:
    """By seat, the numbers that it can't hold, since its latest move was a pass for want of one."""
    onlooker = _Onlooker(view)
    latest = {seat: onlooker.follow(seat, move) for seat, move in view.history}
    return [latest.get(seat, set()) for seat in range(view.players)]
