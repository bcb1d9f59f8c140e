"""Dealing, moving and ending."""

from dataclasses import dataclass, replace

from mexican_train.game.deal import shuffled
from mexican_train.game.errors import NotNow
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.rules import MIN_PLAYERS, Rules
from mexican_train.table.commands import Command, require_match
from mexican_train.table.events import Dealt, Ended, Event, Moved, SetUp, TookBack, notice
from mexican_train.table.guide import scripted_move
from mexican_train.table.model import Table
from mexican_train.table.occasions import Daily
from mexican_train.table.presence import Moment


@dataclass(frozen=True)
class Play(Command):
    """`seat` is needed only by a device that holds several."""

    device: str
    version: int
    move: str
    seat: int | None = None

    def events(self, table: Table, now: Moment) -> list[Event]:
        number = require_turn(table, self.device, self.seat, self.version)
        move = Move.parse(self.move)
        require_round(table).check(move)
        if (wanted := scripted_move(table)) and wanted != move:
            raise NotNow("not_the_guides_move")
        return [*back_in_person(table, number), Moved(move)]


@dataclass(frozen=True)
class TakeBack(Command):
    device: str
    version: int

    def events(self, table: Table, now: Moment) -> list[Event]:
        table.require_seat(self.device)
        _require_version(table, self.version)
        require_round(table)
        if isinstance(table.setup.occasion, Daily):
            raise NotNow("daily_has_no_take_backs")
        if table.played and "@" not in table.played[-1]["move"]:
            raise NotNow("no_tile_to_take_back")
        if table.undo is None or not table.can_take_back(self.device):
            raise NotNow("too_late_to_take_back")
        return [TookBack(len(table.undo.history))]


@dataclass(frozen=True)
class Start(Command):
    device: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        table.setup.require_host(self.device, "only_host_may_start")
        if table.status == "playing":
            raise NotNow("round_in_play")
        if table.status == "finished":
            raise NotNow("finished")
        return [deal(table, now)]


@dataclass(frozen=True)
class Ready(Command):
    """Everyone on this device is ready. The last to say so brings the next deal."""

    device: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        table.require_seat(self.device)
        if table.status != "round_over":
            raise NotNow("not_between_rounds")
        setup, own = table.setup, table.setup.seats_of(self.device)
        if set(table.awaited) <= set(own):
            return [deal(table, now)]
        new = [setup.seats[n].id for n in own if setup.seats[n].id not in setup.ready]
        return [SetUp(replace(setup, ready=(*setup.ready, *new)))] if new else []


@dataclass(frozen=True)
class End(Command):
    device: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        table.setup.require_host(self.device, "only_host_may_end")
        require_match(table)
        if isinstance(table.setup.occasion, Daily):
            raise NotNow("daily_is_played_out")
        return [Ended(), notice("host_ended")]


def rules_to_deal(table: Table) -> Rules:
    """The table's rules with the size of a hand fixed. Refuses a table that can't be dealt."""
    if len(table.setup.seats) < MIN_PLAYERS:
        raise NotNow("too_few_players")
    return table.rules.for_players(len(table.setup.seats))


def back_in_person(table: Table, number: int) -> list[Event]:
    """A seat that was offered because its player was absent stops being on offer."""
    seat = table.setup.seats[number]
    if not (seat.is_open and seat.opened_in_absence):
        return []
    closed = table.setup.with_seat(number, replace(seat, is_open=False))
    return [SetUp(closed), notice("seat_given_back", name=seat.name)]


def require_round(table: Table) -> Round:
    require_match(table)
    if table.game is None or table.game.is_over:
        raise NotNow("between_rounds")
    return table.game


def require_turn(table: Table, device: str, named: int | None, version: int) -> int:
    seat = table.require_seat(device, named)
    _require_version(table, version)
    turn = require_round(table).turn
    if turn is not None and seat != turn:
        raise NotNow("not_your_turn", name=table.setup.names[turn])
    if table.setup.seats[seat].bot:
        raise NotNow("bot_has_your_seat")
    return seat


def _require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise NotNow("stale_version")


def deal(table: Table, now: Moment) -> Dealt:
    fixed = replace(table, setup=replace(table.setup, rules=rules_to_deal(table)))
    occasion = table.setup.occasion
    deck = occasion.deck if occasion else tuple(shuffled(table.rules, now.random))
    return Dealt(deck, fixed.checkpoint(), records_hints=True)
