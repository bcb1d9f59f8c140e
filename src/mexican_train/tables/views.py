"""What a caller is told about a table. Tiles reach it only through `Round.view` and results."""

import time
from dataclasses import replace
from typing import Any, cast

from typing_extensions import TypedDict

from mexican_train.bots.loading import Reason, State
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.rules import PRESETS, Rules
from mexican_train.game.view import View
from mexican_train.tables.arrangement import Arrangement, fitted
from mexican_train.tables.clock import deadline
from mexican_train.tables.durations import minutes
from mexican_train.tables.planning import planned_opening
from mexican_train.tables.play import rules_to_deal
from mexican_train.tables.presence import Whereabouts
from mexican_train.tables.prompts import prompt
from mexican_train.tables.room import Marker, Pace
from mexican_train.tables.table import Message, Played, RoundResult, Status, Table

_LATEST_MESSAGES = 3  # the rest are fetched when wanted, so that views stay small


class PlayerView(TypedDict):
    name: str
    bot: str | None
    stands_in_for: str | None
    marker: Marker
    auto_forced: bool
    presence: Whereabouts | None
    absent: bool
    open: bool
    former: str | None
    host: bool
    tiles: int


class TrainView(TypedDict):
    """`id` is the train's name in a move: its owner's seat, or `c`."""

    id: str
    tiles: list[str]
    end: int
    marked: bool


class RoundView(TypedDict):
    number: int
    engine: int
    finder: int | None
    hunt_draws: list[int]
    trains: list[TrainView]
    open_doubles: list[str]
    must_cover: str | None
    in_opening: bool
    pile: int


class ClockView(TypedDict):
    """`left` is in seconds, as of this view, and null unless the clock is running."""

    seconds: int
    paused: bool
    left: float | None


class ExpertView(TypedDict):
    """Only `compiling` has a `percent`, and only `unavailable` a `reason` and its `detail`."""

    state: State
    percent: int | None
    reason: Reason | None
    detail: str | None


class PublicView(TypedDict):
    """What is the same for every caller."""

    code: str
    version: int
    revision: int
    status: Status
    rules: dict[str, Any]
    pace: Pace
    help: bool
    clock: ClockView | None
    expert: ExpertView | None
    minutes: dict[str, int]
    awaited: list[int]
    chat: list[Message]
    ended_early: bool
    players: list[PlayerView]
    cannot_start: str | None
    turn: int | None
    round: RoundView | None
    history: list[Played]
    scores: list[list[int]]
    totals: list[int]
    summary: RoundResult | None
    winners: list[int]
    rematch: str | None


class PrivateView(TypedDict):
    seat: int | None
    seats: list[int]
    is_host: bool
    hand: list[str]
    legal: list[str]
    prompt: str
    arrangement: Arrangement
    planned_opening: list[str]
    can_take_back: bool


class TableView(PublicView, PrivateView):
    """A table as one seat, or a spectator, may know it. docs/api.md describes each field."""


def table_view(table: Table, device: str | None) -> TableView:
    return {**public_view(table), **private_view(table, device)}


def public_view(table: Table) -> PublicView:
    room, status, totals = table.room, table.status, table.totals
    view = table.game.view(None) if table.game else None
    return {
        "code": table.code,
        "version": table.version,
        "revision": table.seq,
        "status": status,
        "rules": room.rules,
        "pace": room.pace,
        "help": room.help,
        "clock": _clock_view(table) if room.clock else None,
        "expert": cast(ExpertView, expert._asdict()) if (expert := table.expert) else None,
        "minutes": _minutes(table) if status == "lobby" else {},
        "awaited": table.awaited(),
        "chat": table.chat[-_LATEST_MESSAGES:],
        "ended_early": table.ended_early,
        "players": [
            {
                "name": player.name,
                "bot": player.bot,
                "stands_in_for": player.stands_in_for,
                "marker": player.marker,
                "auto_forced": player.auto_forced,
                "presence": table.whereabouts(number) if player.devices else None,
                "absent": bool(player.devices) and table.is_absent(number),
                "open": player.is_open,
                "former": player.former.name if player.former else None,
                "host": player.id == room.host,
                "tiles": view.hand_sizes[number] if view else 0,
            }
            for number, player in enumerate(room.seats)
        ],
        "cannot_start": _cannot_start(table) if status == "lobby" else None,
        "turn": table.turn,
        "round": round_view(view, table.position) if view else None,
        "history": table.played[:],
        "scores": [result["scores"] for result in table.results],
        "totals": totals,
        "summary": table.results[-1] if table.results and status != "playing" else None,
        "winners": table.winners,
        "rematch": room.rematch,
    }


def private_view(table: Table, device: str | None, named: int | None = None) -> PrivateView:
    room, seat = table.room, table.seat_for(device, named)
    view = table.game.view(seat) if table.game and not table.ended_early else None
    if view and seat is not None and room.seats[seat].bot:
        view = replace(view, legal_moves=())
    arrangement = None if seat is None else table.arrangements.get(seat)
    return {
        "seat": seat,
        "seats": room.seats_of(device),
        "is_host": room.is_host(device),
        "hand": [str(tile) for tile in view.hand] if view else [],
        "legal": [str(move) for move in view.legal_moves] if view else [],
        "prompt": prompt(view, room.names) if view else "",
        "arrangement": fitted(arrangement, view.hand if view else ()),
        "planned_opening": [str(move) for move in planned_opening(table, view)] if view else [],
        "can_take_back": table.can_take_back(device),
    }


def round_view(view: View, position: int) -> RoundView:
    return {
        "number": position + 1,
        "engine": view.engine,
        "finder": view.finder,
        "hunt_draws": list(view.hunt_draws),
        "trains": [
            {"id": str(key), "tiles": list(map(str, tiles)), "end": end, "marked": marked}
            for key, (tiles, end, marked) in view.trains.items()
        ],
        "open_doubles": [str(train) for train in view.open_doubles],
        "must_cover": None if view.must_cover is None else str(view.must_cover),
        "in_opening": view.in_opening,
        "pile": view.pile_size,
    }


def _clock_view(table: Table) -> ClockView:
    ends = deadline(table)
    left = None if ends is None else max(0.0, ends - time.time())
    return {"seconds": table.room.clock, "paused": table.room.clock_paused, "left": left}


def _minutes(table: Table) -> dict[str, int]:
    """Roughly how long each preset, and the chosen rules, would take."""
    players = len(table.room.seats) if len(table.room.seats) > 1 else 4
    lengths = {name: minutes(Rules.preset(name), players) for name in PRESETS}
    return {**lengths, "chosen": minutes(table.rules, players)}


def _cannot_start(table: Table) -> str | None:
    try:
        rules_to_deal(table)
    except MexicanTrainError as error:
        return str(error)
    return None
