"""What a caller is told about a table. Tiles reach it only through `Round.view` and results."""

from dataclasses import replace

from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.refusals import is_first_lap
from mexican_train.game.rules import PRESETS, Rules
from mexican_train.game.trains import OpenDouble
from mexican_train.game.view import View
from mexican_train.identity.names import is_same_name
from mexican_train.table import view_shapes as shapes
from mexican_train.table.arrangement import fitted
from mexican_train.table.commands.automatic import needs_expert
from mexican_train.table.commands.hand import planned_opening
from mexican_train.table.commands.play import rules_to_deal
from mexican_train.table.durations import minutes
from mexican_train.table.events import Line, Result
from mexican_train.table.guide import place_in_guide, scripted_move
from mexican_train.table.limits import limit_at
from mexican_train.table.model import Table
from mexican_train.table.orders import Order
from mexican_train.table.presence import (
    Moment,
    is_absent,
    is_stalled,
    waiting_requests,
    whereabouts,
)
from mexican_train.table.prompts import prompt
from mexican_train.table.schedule import deadline
from mexican_train.table.setup import SeatRequest, Setup
from mexican_train.wording.said import Said

_LATEST_MESSAGES = 3  # the rest are fetched when wanted, so that views stay small


def table_view(table: Table, device: str | None, now: Moment) -> shapes.TableView:
    return {**public_view(table, now), **private_view(table, device, now)}


def public_view(table: Table, now: Moment) -> shapes.PublicView:
    setup, status, outcome = table.setup, table.status, table.outcome
    view = table.game.view(None) if table.game else None
    return {
        "code": table.code,
        "version": table.version,
        "revision": table.seq,
        "status": status,
        "rules": setup.rules.to_dict(),
        "pace": setup.pace,
        "help": setup.help,
        "clock": _clock_view(table, now) if setup.clock else None,
        "own_time": setup.own_time,
        "days_per_move": setup.days_per_move,
        "starts_with": setup.starts_with,
        "move_by": limit_at(table),
        "stalled": is_stalled(table, now),
        "expert": _expert_view(now) if needs_expert(table) else None,
        "minutes": _minutes(table) if status == "lobby" else {},
        "awaited": table.awaited,
        "chat": [message(line) for line in table.chat[-_LATEST_MESSAGES:]],
        "reactions": _reactions(table),
        "requests": [_request_view(setup, request) for request in waiting_requests(table, now)],
        "ended_early": table.ended_early,
        "players": [
            {
                "id": seat.id,
                "name": seat.name,
                "bot": seat.bot,
                "stands_in_for": seat.stands_in_for,
                "marker": seat.marker,
                "auto_forced": seat.auto_forced or setup.own_time,
                "presence": whereabouts(table, number, now) if seat.devices else None,
                "absent": bool(seat.devices) and is_absent(table, number, now),
                "open": seat.is_open and status != "finished",
                "former": seat.former.name if seat.former and seat.former_id else None,
                "former_id": seat.former_id,
                "has_link": seat.link is not None and not seat.link.claimed_by,
                "host": seat.id == setup.host,
                "tiles": view.hand_sizes[number] if view else 0,
            }
            for number, seat in enumerate(setup.seats)
        ],
        "cannot_start": _cannot_start(table) if status == "lobby" else None,
        "turn": table.turn,
        "round": round_view(view, table.position) if view else None,
        "history": list(table.played),
        "engines": [result.engine for result in table.results],
        "scores": [result.scores for result in table.results],
        "totals": table.totals,
        "summary": result_view(table.results[-1])
        if table.results and status != "playing"
        else None,
        "winners": outcome.winners,
        "tie_break": outcome.tie_break,
        "rematch": setup.rematch,
        "occasion": _occasion_view(table),
    }


def private_view(
    table: Table, device: str | None, now: Moment, named: int | None = None
) -> shapes.PrivateView:
    setup, seat = table.setup, table.seat_for(device, named)
    own_seat = setup.own_seat(device)
    view = table.game.view(seat) if table.game and not table.ended_early else None
    if view and seat is not None and setup.seats[seat].bot:
        view = replace(view, legal_moves=())
    only = scripted_move(table)
    hand = [str(tile) for tile in view.hand] if view else []
    arranged = None if seat is None else table.arrangements.get(seat)
    order = table.orders.get(seat) if seat is not None and table.status == "playing" else None
    return {
        "seat": seat,
        "seats": setup.seats_of(device),
        "own_seat": own_seat,
        "lost_seat": _lost_seat(table, device) if own_seat is None else None,
        "has_asked": device in [request.device for request in waiting_requests(table, now)],
        "is_host": setup.is_host(device),
        "hand": hand,
        "legal": [str(move) for move in view.legal_moves if only in (None, move)] if view else [],
        "prompt": str(prompt(view, setup.names)) if view else "",
        "arrangement": fitted(arranged, view.hand)
        if arranged and view
        else {"chains": [], "spares": hand[:]},
        "planned_opening": [str(move) for move in planned_opening(table, view)] if view else [],
        "can_take_back": table.can_take_back(device),
        "order": _order_view(order) if order else None,
    }


def circumstances(table: Table, now: Moment) -> object:
    """All that a view shows which can change without any event, but for the clock's ticking."""
    people = [n for n, seat in enumerate(table.setup.seats) if seat.devices]
    return (
        tuple((whereabouts(table, n, now), is_absent(table, n, now)) for n in people),
        tuple(waiting_requests(table, now)),
        needs_expert(table) and (*_expert_view(now).values(),),
        now.presence.woke_at,
        is_stalled(table, now),
    )


def round_view(view: View, position: int) -> shapes.RoundView:
    return {
        "number": position + 1,
        "engine": view.engine,
        "finder": view.finder,
        "hunt_draws": list(view.hunt_draws),
        "trains": [
            {
                "id": str(key),
                "tiles": list(map(str, tiles)),
                "end": end,
                "marked": marked,
                "ends": list(view.ends(key)),
                "parents": list(view.shapes[key].parents),
            }
            for key, (tiles, end, marked) in view.trains.items()
        ],
        "open_doubles": [str(train) for train in view.open_doubles],
        "must_cover": None if view.must_cover is None else str(view.must_cover),
        "unfilled": [_double_view(double) for double in view.unfilled],
        "binding": _double_view(view.binding) if view.binding else None,
        "branches": view.rules.branches,
        "community_waits": view.rules.community == "late" and is_first_lap(view),
        "in_opening": view.in_opening,
        "pile": view.pile_size,
    }


def result_view(result: Result) -> shapes.RoundResult:
    return {"engine": result.engine, "scores": result.scores, "hands": result.hands}


def message(line: Line) -> shapes.Message:
    return {
        "id": line.id,
        "name": line.name,
        "seat": line.seat,
        "text": str(Said(line.code, **line.facts)) if line.code else line.text,
        "code": line.code,
        "nudged": list(line.nudged),
        "at": line.at,
    }


def _reactions(table: Table) -> list[shapes.ReactionView]:
    latest = {table.setup.number_of(it.player): it for it in table.reactions}
    return [
        {"seat": seat, "reaction": it.reaction, "at": it.at}
        for seat, it in latest.items()
        if seat is not None
    ]


def _occasion_view(table: Table) -> shapes.OccasionView | None:
    if (occasion := table.setup.occasion) is None:
        return None
    return {"kind": occasion.kind, "facts": {**occasion.facts, **place_in_guide(table)}}


def _double_view(double: OpenDouble) -> shapes.DoubleView:
    return {"train": str(double.train), "number": double.number, "needs": double.needs}


def _clock_view(table: Table, now: Moment) -> shapes.ClockView:
    ends = deadline(table, now)
    left = None if ends is None else max(0.0, ends - now.at)
    return {"seconds": table.setup.clock, "paused": table.setup.clock_paused, "left": left}


def _order_view(order: Order) -> shapes.OrderView:
    train = [str(tile) for tile in order.train]
    return {"train": train, "only_move": order.only_move, "stopped": order.stopped}


def _expert_view(now: Moment) -> shapes.ExpertView:
    it = now.expert
    detail = str(it.detail) if it.detail else None
    return {"state": it.state, "percent": it.percent, "reason": it.reason, "detail": detail}


def _request_view(setup: Setup, request: SeatRequest) -> shapes.RequestView:
    seat = setup.lost_seat(request.device)
    if seat is None:
        named = (n for n, name in enumerate(setup.names) if is_same_name(name, request.name))
        seat = next(named, None)
    return {"id": request.id, "name": request.name, "seat": seat}


def _lost_seat(table: Table, device: str | None) -> shapes.LostSeat | None:
    if (number := table.setup.lost_seat(device)) is None:
        return None
    seat = table.setup.seats[number]
    past = seat.past_of(device)
    is_vacant, has_left = past is seat.former and not seat.devices, past and past.exit == "left"
    return {
        "seat": number,
        "why": "given_away" if not is_vacant else "left" if has_left else "removed",
        "may_return": table.status != "finished" and table.setup.may_return(device, number),
    }


def _minutes(table: Table) -> dict[str, int]:
    """Roughly how long each preset, and the chosen rules, would take."""
    players = len(table.setup.seats) if len(table.setup.seats) > 1 else 4
    lengths = {name: minutes(Rules.preset(name), players) for name in PRESETS}
    return {**lengths, "chosen": minutes(table.rules, players)}


def _cannot_start(table: Table) -> str | None:
    try:
        rules_to_deal(table)
    except MexicanTrainError as error:
        return str(error)
    return None
