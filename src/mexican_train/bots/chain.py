"""The `chain` bot: keep the longest train for last, and shed the other tiles first."""

from enum import IntEnum, auto

from mexican_train.bots.order import mover, ordered_moves
from mexican_train.bots.quick_plan import quick_plan
from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View


class Aim(IntEnum):
    """What a move does for the bot, worst first. A spare is a tile that is not in the plan."""

    STOP = auto()
    FREE_RIVAL = auto()  # covers a double that could stay open to stop a rival going out
    LEAVE_PLAN = auto()  # turns the bot's own train away from the plan
    SPEND_PLAN = auto()  # gives a planned tile to another train
    FOLLOW_PLAN = auto()
    SHED_SPARE = auto()
    SHED_DOUBLE = auto()  # a double fits one number only, so it takes its chance first
    SHED_PAIR = auto()  # a spare double, with a spare to cover it
    GUARD_TRAIN = auto()  # follows the plan while others could play on the train
    BLOCK_RIVAL = auto()  # leaves a double open when a rival is down to one tile


class ChainBot:
    """Keeps no state: the same view always gives the same move."""

    def choose(self, view: View) -> Move:
        moves = ordered_moves(view)
        if len(moves) == 1:
            return moves[0]
        plan = self.plan(view)
        return max(moves, key=lambda move: self.score(move, plan, view))

    def plan(self, view: View) -> list[Tile]:
        return quick_plan(view.hand, view.trains[mover(view)].end, view.rules)

    def score(self, move: Move, plan: list[Tile], view: View) -> tuple[Aim, int]:
        return _score(move, plan, view)


def _score(move: Move, plan: list[Tile], view: View) -> tuple[Aim, int]:
    """The move's aim, then a number that ranks the moves with that aim."""
    tile = move.tile
    if tile is None:
        return Aim.STOP, 0
    cost = view.rules.cost(tile)
    can_cover = tile.is_double and sum(tile.first in held for held in view.hand) > 1

    if _rival_may_go_out(view):
        if view.must_cover is None and move.train in view.open_doubles:
            return Aim.FREE_RIVAL, cost
        if tile.is_double and (not can_cover or view.rules.after_double == "anywhere"):
            return Aim.BLOCK_RIVAL, cost
    if move.train == view.seat:
        if tile != plan[0]:
            return Aim.LEAVE_PLAN, cost
        return (Aim.GUARD_TRAIN if _train_is_exposed(view) else Aim.FOLLOW_PLAN), cost
    if tile in plan:
        return Aim.SPEND_PLAN, plan.index(tile)  # the later the tile, the more of the plan stays
    if tile.is_double:
        # A plan takes in the double of each number that it passes, so any cover is a spare too.
        return (Aim.SHED_PAIR if can_cover else Aim.SHED_DOUBLE), cost
    return Aim.SHED_SPARE, cost


def _rival_may_go_out(view: View) -> bool:
    rivals = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    return not view.in_opening and 1 in rivals


def _train_is_exposed(view: View) -> bool:
    """Would a play elsewhere leave the bot's own train open to its rivals?"""
    seat = mover(view)
    keeps_marker = view.trains[seat].marked and view.rules.marker_off == "own_train"
    return keeps_marker or seat in view.open_doubles
