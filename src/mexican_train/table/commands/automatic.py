"""What no person does: a bot's move, the turn clock's, and all that falls due over days."""

from dataclasses import dataclass, replace

from mexican_train.bots.loading import EXPERT, STAND_IN
from mexican_train.game.errors import NotNow
from mexican_train.game.moves import Move
from mexican_train.table.commands import Command
from mexican_train.table.commands.play import deal
from mexican_train.table.events import Event, Moved, Reminded, SetUp, notice
from mexican_train.table.guide import scripted_move
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment, whereabouts
from mexican_train.table.schedule import Task, due, ordered_move


@dataclass(frozen=True)
class CarryOut(Command):
    """The move that a bot chose for a task. With None, the bot failed or none was needed."""

    task: Task
    move: Move | None

    def events(self, table: Table, now: Moment) -> list[Event]:
        # Every server that holds the table gets this far, and the log takes the first.
        if due(table, now) != self.task:
            return []
        if self.task.does == "deal":
            return [deal(table, now)]
        if self.task.does == "remind":
            return [Reminded(self.task.seat)]
        if self.task.does == "order" and (ordered := ordered_move(table)):
            return [Moved(ordered)]
        assert table.game is not None
        name, seats = table.setup.names[self.task.seat], range(len(table.setup.seats))
        is_on_the_clock = self.task.is_timeout and not table.setup.own_time
        if is_on_the_clock and all(whereabouts(table, n, now) != "here" for n in seats):
            return [_clock(table, now, paused=True), notice("clock_unattended")]
        # No other bot could stand in, and the table would wait for ever on this position.
        move = scripted_move(table) or self.move or table.game.legal_moves[0]
        table.game.check(move)
        events: list[Event] = [Moved(move, automatic=True, timed_out=self.task.is_timeout)]
        if self.move is None:
            events.append(notice("bot_failed", name=name))
        if self.task.is_timeout and not table.is_turn_forfeit:
            events.append(notice("out_of_time", name=name))
        return events


@dataclass(frozen=True)
class PauseClock(Command):
    device: str
    paused: bool

    def events(self, table: Table, now: Moment) -> list[Event]:
        name = _name_of(table, self.device)
        if not table.setup.clock:
            raise NotNow("no_clock")
        if self.paused == table.setup.clock_paused:
            return []
        if self.paused:
            return [_clock(table, now, paused=True), notice("clock_paused", name=name)]
        return [_clock(table, now, paused=False), notice("clock_restarted", name=name)]


@dataclass(frozen=True)
class StandInForExpert(Command):
    """Put a lesser bot in every expert's seat, or bring the expert back to them."""

    device: str
    wanted: bool

    def events(self, table: Table, now: Moment) -> list[Event]:
        name = _name_of(table, self.device)
        if not needs_expert(table):
            raise NotNow("no_expert_here")
        if not self.wanted and now.expert.detail:
            raise NotNow(now.expert.detail)
        bot, level = (STAND_IN, EXPERT) if self.wanted else (EXPERT, None)
        seats = tuple(
            replace(seat, bot=bot, stands_in_for=level) if seat.level == EXPERT else seat
            for seat in table.setup.seats
        )
        if seats == table.setup.seats:
            return []
        changed = SetUp(replace(table.setup, seats=seats))
        if self.wanted:
            return [changed, notice("expert_stood_down", name=name)]
        return [changed, notice("expert_brought_back", name=name)]


def needs_expert(table: Table) -> bool:
    return any(seat.level == EXPERT for seat in table.setup.seats) and table.status != "finished"


def _name_of(table: Table, device: str) -> str:
    return table.setup.names[table.require_seat(device, table.speaker(device))]


def _clock(table: Table, now: Moment, *, paused: bool) -> SetUp:
    return SetUp(replace(table.setup, clock_paused=paused, clock_reset_at=now.at))
