"""Leaving a standing order, in a match over days."""

from dataclasses import dataclass

from mexican_train.game.errors import NotNow
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.table.arrangement import fitted
from mexican_train.table.commands import Command
from mexican_train.table.commands.play import require_round
from mexican_train.table.events import Event, Ordered
from mexican_train.table.model import Table
from mexican_train.table.orders import Order, planned_move
from mexican_train.table.presence import Moment


@dataclass(frozen=True)
class LeaveOrder(Command):
    """For the round that is counted from 1. What is None stays as it is."""

    device: str
    round: int
    planned_train: bool | None = None
    only_move: bool | None = None
    seat: int | None = None

    def events(self, table: Table, now: Moment) -> list[Event]:
        seat = table.require_seat(self.device, self.seat)
        if not table.setup.own_time:
            raise NotNow("orders_need_own_time")
        require_round(table)
        if self.round != table.position + 1:
            raise NotNow("stale_order")
        if table.setup.seats[seat].bot:
            raise NotNow("bot_has_your_seat")
        before = table.orders.get(seat, Order())
        train = () if self.planned_train is False else before.train
        if self.planned_train and not train:
            train = _plan(table, seat)
        only_move = before.only_move if self.only_move is None else self.only_move
        if Order(train, only_move) == before:
            return []
        return [Ordered(seat, [str(tile) for tile in train], only_move)]


def _plan(table: Table, seat: int) -> tuple[Tile, ...]:
    """The seat's first planned train. Refuses one that would stop before its first tile."""
    view: View = table.view(seat)
    chains = fitted(table.arrangements.get(seat), view.hand)["chains"]
    if not chains:
        raise NotNow("no_planned_train")
    train = tuple(map(Tile.parse, chains[0]))
    if not any(end in train[0] for end in view.ends(seat)):
        raise NotNow("plan_does_not_join", tile=train[0])
    if view.turn == seat and planned_move(train[0], view) is None:
        raise NotNow("double_comes_first")
    return train
