"""The `chain` bot: keep the longest train for last, and shed the other tiles first."""

from enum import IntEnum, auto

from mexican_train.bots.order import mover, ordered_moves
from mexican_train.bots.quick_plan import quick_plan
from mexican_train.game.moves import Move, TrainId
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View

_COVER_WORTH = 1 << 12  # more than any tile can cost


class Aim(IntEnum):
    """What a move does for the bot, worst first. A spare is a tile that is not in the plan."""

    STOP = auto()
    FREE_RIVAL = auto()  # covers a double that could stay open to stop a rival going out
    LEAVE_PLAN = auto()  # turns the bot's own train away from the plan
    SPEND_PLAN = auto()  # gives a planned tile to another train
    FOLLOW_PLAN = auto()
    SHED_AT_HOME = auto()  # a spare on a side end of its own train, where it could wait
    SHED_SPARE = auto()
    SHED_DOUBLE = auto()  # a double fits one number only, so it takes its chance first
    SHED_PAIR = auto()  # a double, with a spare to cover it
    GUARD_TRAIN = auto()  # closes its train, while others could play on it, and keeps the plan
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
        seat, rules = mover(view), view.rules
        ends = sorted(view.ends(seat)) if rules.branches > 1 else [view.trains[seat].end]
        plans = (quick_plan(view.hand, end, rules) for end in ends)
        return max(plans, key=lambda plan: (len(plan), sum(map(rules.cost, plan))))

    def score(self, move: Move, plan: list[Tile], view: View) -> tuple[Aim, int]:
        return _score(move, plan, view)


def _score(move: Move, plan: list[Tile], view: View) -> tuple[Aim, int]:
    """The move's aim, then a number that ranks the moves with that aim."""
    tile = move.tile
    if tile is None:
        return Aim.STOP, 0
    rules, is_own_train = view.rules, move.train == view.seat
    cost, needed = rules.cost(tile), _tiles_needed(move.train, tile.first, view)
    covers = [held for held in view.hand if tile.is_double and tile.first in held and held != tile]

    if _could_block_rival(view):
        if view.must_cover is None and needed == 1:
            return Aim.FREE_RIVAL, cost
        stays_open = not covers or rules.after_double == "anywhere" or rules.branches > 1
        if tile.is_double and stays_open:
            return Aim.BLOCK_RIVAL, cost
    keeps_marker = view.trains[mover(view)].marked and rules.marker_off == "own_train"
    if is_own_train and tile.first == plan[0].first:
        if tile != plan[0]:
            return Aim.LEAVE_PLAN, cost
        is_exposed = keeps_marker or (needed and rules.double_binds == "everyone")
        return (Aim.GUARD_TRAIN if is_exposed else Aim.FOLLOW_PLAN), cost

    # A double that branches is a way to shed a spare for each tile that it takes.
    outlets = min(rules.branches, sum(held not in plan for held in covers))
    branches_shed = outlets if rules.branches > 1 else 0
    if tile in plan and not branches_shed:
        return Aim.SPEND_PLAN, plan.index(tile)  # the later the tile, the more of the plan stays
    if is_own_train and keeps_marker:
        return Aim.GUARD_TRAIN, cost
    if branches_shed:
        return Aim.SHED_PAIR, branches_shed * _COVER_WORTH + cost
    if tile.is_double:
        # A plan takes in the double of each number that it passes, so any cover is a spare too.
        return (Aim.SHED_PAIR if covers and rules.branches == 1 else Aim.SHED_DOUBLE), cost
    return (Aim.SHED_AT_HOME if is_own_train else Aim.SHED_SPARE), cost


def _could_block_rival(view: View) -> bool:
    """Is a rival down to one tile, and would an open double bind them?"""
    rivals = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    return not view.in_opening and view.rules.double_binds == "everyone" and 1 in rivals


def _tiles_needed(train: TrainId | None, number: int, view: View) -> int:
    """By the open double that a tile would join there, or 0."""
    if view.rules.branches == 1:
        return int(train in view.open_doubles)
    return sum(it.needs for it in view.unfilled if (it.train, it.number) == (train, number))
