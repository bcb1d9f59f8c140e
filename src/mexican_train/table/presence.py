"""Who is at a table, and when others may act in their place. None of this is in the log.

Someone is *away* soon after their page closes, and *gone* once the server's patience has run out.
They are *absent* when gone, or when they have held the table up for as long with the page open.
In a match over days nobody is gone or absent.
Each `_from` function gives the time at which one of those begins, or infinity.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Literal, TypeAlias

from mexican_train.bots.loading import Readiness
from mexican_train.table.limits import DAY_SECONDS, stalled_from
from mexican_train.table.model import Table
from mexican_train.table.setup import SeatRequest

Whereabouts: TypeAlias = Literal["here", "away", "gone"]

AWAY_SECONDS = 4.0  # a reload takes less, so nobody sees it
GONE_SECONDS = 60.0
_CHANCE = SystemRandom()
_REQUEST_DAYS = 7  # how long a request for a seat waits, in a match over days
_LONG_WAIT = 10  # times the patience: for a host to deal, or to answer a request for a seat


@dataclass(frozen=True, slots=True)
class Presence:
    """What a server knows of the devices at one table."""

    connected: frozenset[str] = frozenset()
    seen: Mapping[str, float] = field(default_factory=dict)
    patience: float = GONE_SECONDS  # how long anyone is waited for
    known_since: float = 0.0  # before this, the server can't say who was here
    loaded_at: float = 0.0  # before this, nobody was looking at the table
    woke_at: float = 0.0  # the machine slept or had its clock set: no wait counts from before


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a decision may depend on, apart from the table."""

    at: float
    presence: Presence = field(default_factory=Presence)
    expert: Readiness = field(default_factory=lambda: Readiness("ready"))
    # Never seeded at a server: finished decks are published, and must say nothing of the next.
    random: Random = _CHANCE

    def is_like(self, other: "Moment") -> bool:
        """Whether only time has passed between them. It may wrongly say no, but it is quick."""
        return self.presence is other.presence and self.expert == other.expert


def whereabouts(table: Table, number: int, now: Moment) -> Whereabouts:
    if now.at < _away_from(table.setup.seats[number].devices, now.presence):
        return "here"
    return "gone" if now.at >= _gone_from(table, number, now.presence) else "away"


def is_absent(table: Table, number: int, now: Moment) -> bool:
    return now.at >= _absent_from(table, number, now.presence)


def is_stalled(table: Table, now: Moment) -> bool:
    return now.at >= (stalled_from(table) or math.inf)


def may_replace_host(table: Table, number: int, now: Moment) -> bool:
    """Nobody becomes the host by being the one who keeps the table waiting."""
    host = table.setup.host_seat
    if host is None or now.at >= _silent_from(table, host, now.presence):
        return True
    if is_stalled(table, now):
        return number != table.turn
    return is_absent(table, host, now) and not is_absent(table, number, now)


def waiting_requests(table: Table, now: Moment) -> list[SeatRequest]:
    """Those who have asked for a seat, and are still there without one."""
    return [it for it in table.setup.requests if now.at < _lapses_at(table, it, now.presence)]


def next_change(table: Table, now: Moment) -> float:
    """When any answer in this file next changes, if nobody does anything."""
    presence = now.presence
    times = [_lapses_at(table, request, presence) for request in table.setup.requests]
    times.append(stalled_from(table) or math.inf)
    for number, seat in enumerate(table.setup.seats):
        if seat.devices:
            times.append(_absent_from(table, number, presence))
            if presence.connected.isdisjoint(seat.devices):
                times += _away_from(seat.devices, presence), _gone_from(table, number, presence)
    return min((at for at in times if at > now.at), default=math.inf)


def _absent_from(table: Table, number: int, presence: Presence) -> float:
    """A host is also absent who leaves undone what only a host can do."""
    silent_from = _silent_from(table, number, presence)
    if table.setup.own_time or table.setup.seats[number].id != table.setup.host:
        return silent_from
    return min(silent_from, _host_needed_from(table, number, presence) + presence.patience)


def _silent_from(table: Table, number: int, presence: Presence) -> float:
    """Gone; or keeping the table waiting, or leaving it to the clock, with the page open."""
    seat, since = table.setup.seats[number], math.inf
    if table.setup.own_time:
        return math.inf
    if number in table.awaited:
        since = _waiting_since(table, number, presence)
    unanswered = table.unanswered.get(number, -1.0)
    if unanswered >= seat.active_at and not seat.bot and seat.id not in table.setup.ready:
        since = min(since, max(unanswered, presence.known_since))
    return min(since + presence.patience, _gone_from(table, number, presence))


def _host_needed_from(table: Table, host: int, presence: Presence) -> float:
    since = _waiting_since(table, host, presence)
    if table.game is None and sum(bool(seat.devices) for seat in table.setup.seats) > 1:
        return max(since, table.set_up_at) + (_LONG_WAIT - 1) * presence.patience
    stuck = (_silent_from(table, n, presence) for n in table.awaited if n != host)
    return max(since, min(stuck, default=math.inf))


def _waiting_since(table: Table, number: int, presence: Presence) -> float:
    return max(table.changed_at, _active_at(table, number), presence.loaded_at, presence.woke_at)


def _gone_from(table: Table, number: int, presence: Presence) -> float:
    seen = _last_seen(table.setup.seats[number].devices, presence)
    if seen == math.inf or table.setup.own_time:
        return math.inf
    return max(seen, _active_at(table, number), presence.known_since) + presence.patience


def _lapses_at(table: Table, request: SeatRequest, presence: Presence) -> float:
    if table.status == "finished" or table.setup.own_seat(request.device) is not None:
        return 0.0
    asked_at = min(request.at, table.set_up_at)
    if table.setup.own_time:
        return asked_at + _REQUEST_DAYS * DAY_SECONDS
    seen = max(_last_seen([request.device], presence), asked_at, presence.known_since)
    return min(seen + presence.patience, asked_at + _LONG_WAIT * presence.patience)


def _away_from(devices: Iterable[str], presence: Presence) -> float:
    return _last_seen(devices, presence) + min(AWAY_SECONDS, presence.patience)


def _last_seen(devices: Iterable[str], presence: Presence) -> float:
    if not presence.connected.isdisjoint(devices):
        return math.inf
    return max((presence.seen.get(device, -math.inf) for device in devices), default=-math.inf)


def _active_at(table: Table, number: int) -> float:
    """Never after the event that holds it, though a clock was set back."""
    return min(table.setup.seats[number].active_at, table.set_up_at)
