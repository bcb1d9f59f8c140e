"""Opening a table at a decision of a past round, to make it afresh."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from mexican_train.bots.loading import STAND_IN
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.tiles import Tile
from mexican_train.identity.names import free_name
from mexican_train.table.commands import Command, new_id
from mexican_train.table.commands.lobby import bot_name, levels_on_offer
from mexican_train.table.events import Arranged, Dealt, Event, Moved, SetUp
from mexican_train.table.model import Table
from mexican_train.table.occasions import Priced, Retry, Source
from mexican_train.table.presence import Moment
from mexican_train.table.setup import Seat, Setup


@dataclass(frozen=True)
class OpenRetry(Command):
    """`then` is the table as it stood at the decision, and `whole` the round as it went on.

    The round's leader takes the first seat, as in any first round, so the new table has a record.
    """

    device: str
    then: Table
    whole: Round
    options: Sequence[Priced]  # the best first
    is_practice: bool = False

    def events(self, table: Table, now: Moment) -> list[Event]:
        old, whole, mover = self.then.setup, self.whole, self.then.turn
        assert mover is not None
        index, own = len(self.then.played), (mover - whole.lead) % len(old.seats)
        moves = [_turned(action.move, whole) for action in whole.history[: index + 1]]
        retry = Retry(
            _turned_deck(whole),
            index=index,
            options=tuple(replace(it, move=_turned(it.move, whole)) for it in self.options),
            before=moves.pop(),
            points_before=whole.scores[mover] if whole.scores else None,
            source=Source(self.then.code, self.then.position + 1) if self.then.code else None,
            is_practice=self.is_practice,
        )
        seats = self._seats(own, now)
        rules = replace(whole.rules, engines=(old.rules.engines[self.then.position],))
        setup = Setup(seats, seats[own].id, rules, old.pace, old.help, occasion=retry)
        arranged = self.then.arrangements.get(mover)
        return [
            SetUp(setup),
            Dealt(retry.deck, replace(table, setup=setup).checkpoint()),
            *(Moved(move, automatic=True) for move in moves),  # so none can be taken back
            *([Arranged(own, **arranged)] if arranged else []),
        ]

    def _seats(self, own: int, now: Moment) -> tuple[Seat, ...]:
        old, lead = self.then.setup.seats, self.whole.lead
        seats: list[Seat] = []
        for number, was in enumerate((*old[lead:], *old[:lead])):
            taken = [seat.name for seat in seats]
            name = bot_name([*taken, *self.then.setup.names])
            with suppress(MexicanTrainError):  # a record can hold a name that no table takes
                name = free_name(taken, was.name)
            seat = Seat(new_id(now), name, marker=was.marker, active_at=now.at)
            if number == own:
                seats.append(replace(seat, devices=(self.device,), auto_forced=was.auto_forced))
            else:
                level = was.level if was.level in levels_on_offer(now) else STAND_IN
                seats.append(replace(seat, bot=level))
        return tuple(seats)


def _turned(move: Move, game: Round) -> Move:
    if not isinstance(move.train, int):
        return move
    return replace(move, train=(move.train - game.lead) % len(game.names))


def _turned_deck(game: Round) -> tuple[Tile, ...]:
    """The deck that deals the same hands with the leader's first."""
    aside = [Tile(game.engine, game.engine)] if game.rules.start == "set_aside" else []
    deck = [tile for tile in game.deck if tile not in aside]
    size = game.rules.hand_size(len(game.names))
    cut, dealt = size * game.lead, size * len(game.names)
    return (*deck[cut:dealt], *deck[:cut], *deck[dealt:], *aside)
