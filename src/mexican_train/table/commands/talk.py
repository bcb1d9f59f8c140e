"""Chat, nudges and reactions."""

import math
from dataclasses import dataclass, replace

from mexican_train.game.errors import MexicanTrainError, NotNow
from mexican_train.identity.names import free_name, tidy_chat
from mexican_train.table.calls import was_nudged
from mexican_train.table.commands import Command
from mexican_train.table.events import Chatted, Event, Reacted, Reaction, notice
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment

_SECONDS_BETWEEN_NUDGES = 10
_REACTION_LIMITS = (6, 60), (1, 2)  # so many from one player, in so many seconds


@dataclass(frozen=True)
class Say(Command):
    """A shared device may name the `seat` that speaks. A spectator gives a `name`."""

    device: str
    text: str
    seat: int | None = None
    name: str | None = None

    def events(self, table: Table, now: Moment) -> list[Event]:
        named = table.speaker(self.device) if self.seat is None else self.seat
        seat = table.seat_for(self.device, named)
        if seat is not None:
            name = table.setup.names[seat]
        elif self.name is None:
            raise MexicanTrainError("name_needed")
        else:
            name = free_name(table.setup.names, self.name)
        return [Chatted(tidy_chat(self.text), name, seat)]


@dataclass(frozen=True)
class Nudge(Command):
    device: str

    def events(self, table: Table, now: Moment) -> list[Event]:
        names, own = table.setup.names, table.setup.seats_of(self.device)
        nudged = tuple(seat for seat in table.awaited if seat not in own)
        if not nudged:
            raise NotNow("nobody_to_nudge")
        recently = max(now.at - _SECONDS_BETWEEN_NUDGES, table.changed_at)
        if any(line.nudged and line.at > recently for line in table.chat):
            raise NotNow("just_nudged")
        if table.setup.own_time and all(was_nudged(table, seat, now.at) for seat in nudged):
            raise NotNow("nudged_this_hour")
        speaker, whom = table.speaker(self.device), [names[seat] for seat in nudged]
        if speaker is None:
            return [replace(notice("spectator_nudged", whom=whom), nudged=nudged)]
        return [replace(notice("nudged", name=names[speaker], whom=whom), nudged=nudged)]


@dataclass(frozen=True)
class React(Command):
    """The limit is worked out from the log, so it holds across devices and servers."""

    device: str
    reaction: Reaction

    def events(self, table: Table, now: Moment) -> list[Event]:
        player = table.setup.seats[table.require_seat(self.device, table.speaker(self.device))].id
        if table.status == "lobby":
            raise NotNow("not_started")
        ages = [now.at - it.at for it in table.reactions if it.player == player]
        for most, seconds in _REACTION_LIMITS:
            if len(recent := [age for age in ages if 0 <= age < seconds]) >= most:
                raise NotNow("too_many_reactions", seconds=math.ceil(seconds - max(recent)))
        return [Reacted(player, self.reaction)]
