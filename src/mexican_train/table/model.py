"""A table, and `apply`: what its log of events adds up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, assert_never

from typing_extensions import TypedDict

from mexican_train.game.errors import NotAllowed
from mexican_train.game.match import add_up, deal_round, in_match
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.game.winning import Outcome, outcome
from mexican_train.table import events
from mexican_train.table.arrangement import Arrangement
from mexican_train.table.events import Checkpoint, Event, Line, Result
from mexican_train.table.occasions import Daily, Retry
from mexican_train.table.orders import Order
from mexican_train.table.setup import Setup

Status: TypeAlias = Literal["lobby", "playing", "round_over", "finished"]

KEPT_MESSAGES = 200
_KEPT_REACTIONS = 48  # all that a full table may send in a minute


class Played(TypedDict):
    """A move, with the table's version and the mover's marker and tile count just after it.

    If its tile was a double, or went on one that is still open, that double `needs` more tiles.
    """

    seat: int
    move: str
    version: int
    marked: bool
    tiles: int
    automatic: bool
    needs: int


@dataclass(frozen=True, slots=True)
class Table:
    """Nothing in it is changed in place: `apply` plays a move on a copy of the round."""

    code: str
    seq: int = 0  # counts every stored event
    version: int = 0  # counts the events that change the game
    changed_at: float = 0.0  # when the version last rose
    setup: Setup = field(default_factory=Setup)
    set_up_at: float = 0.0
    results: tuple[Result, ...] = ()
    chat: tuple[Line, ...] = ()
    ended_early: bool = False
    # The rest is of the latest round, finished or not.
    game: Round | None = None
    played: tuple[Played, ...] = ()
    undo: Round | None = None  # what a take-back would return to, while one is allowed
    arrangements: Mapping[int, Arrangement] = field(default_factory=dict)
    reactions: tuple[events.Reacted, ...] = field(default=(), kw_only=True)
    # By seat: the id of the one person who has moved there, or None once anyone else has.
    movers: Mapping[int, str | None] = field(default_factory=dict)
    # By seat: since when the clock has made all its moves.
    unanswered: Mapping[int, float] = field(default_factory=dict)
    # The seats that have had a hint; None if the round was dealt before hints were recorded.
    hinted: tuple[int, ...] | None = None
    orders: Mapping[int, Order] = field(default_factory=dict)  # by seat, and private to it
    reminded_at: float = 0.0  # the latest reminder, which may have been of an earlier move
    is_turn_forfeit: bool = False  # its days ran out, and the bot has yet to finish it

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def status(self) -> Status:
        if self.ended_early:
            return "finished"
        if self.game is None:
            return "lobby"
        if not self.game.is_over:
            return "playing"
        return "finished" if len(self.results) == len(self.rules.engines) else "round_over"

    @property
    def turn(self) -> int | None:
        return self.game.turn if self.game and not self.ended_early else None

    @property
    def position(self) -> int:
        """Which round of the match `game` is, counted from 0."""
        return len(self.results) - (self.game is not None and self.game.is_over)

    @property
    def totals(self) -> list[int]:
        return add_up((result.scores for result in self.results), len(self.setup.seats))

    @property
    def outcome(self) -> Outcome:
        rounds = [result.scores for result in self.results if self.status == "finished"]
        return outcome(self.rules, rounds, range(len(self.setup.seats)))

    @property
    def awaited(self) -> list[int]:
        """The people that the table is waiting for."""
        seats = self.setup.seats
        if (turn := self.turn) is not None:
            return [] if seats[turn].bot else [turn]
        if self.status != "round_over" or self.setup.own_time:
            return []
        return [n for n, seat in enumerate(seats) if not (seat.bot or seat.id in self.setup.ready)]

    @property
    def is_at_retried_decision(self) -> bool:
        retry = self.setup.occasion
        return isinstance(retry, Retry) and not retry.chosen and len(self.played) == retry.index

    def view(self, seat: int | None) -> View:
        assert self.game is not None
        return in_match(self.game.view(seat), self.totals, self.position)

    def seat_for(self, device: str | None, named: int | None = None) -> int | None:
        """The seat a request means: the one it names, else the device's next to move."""
        held = self.setup.seats_of(device)
        if named is not None:
            if named not in held:
                raise NotAllowed("not_your_seat")
            return named
        seats, turn = self.setup.seats, self.turn or 0
        return min(held, key=lambda n: (bool(seats[n].bot), (n - turn) % len(seats)), default=None)

    def require_seat(self, device: str, named: int | None = None) -> int:
        seat = self.seat_for(device, named)
        if seat is None:
            raise NotAllowed("no_seat")
        return seat

    def speaker(self, device: str) -> int | None:
        """Who a device is when it isn't moving: its owner, or else a guest on it."""
        own = self.setup.own_seat(device)
        return self.seat_for(device) if own is None else own

    def can_take_back(self, device: str | None) -> bool:
        return self.undo is not None and device in self.setup.seats[self.played[-1]["seat"]].devices

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.version, replace(self.setup, ready=()), self.results, self.chat[-1:])


def apply(table: Table, event: Event) -> Table:
    version, at = table.version + 1, event.at
    match event:
        case events.Moved():
            return _moved(table, event)
        case events.Dealt():
            return _dealt(table, event)
        case events.TookBack(keep):
            assert table.undo is not None
            assert len(table.undo.history) == keep
            game, played = _named(table.undo, table.setup), table.played[:keep]
            orders = _orders_after_take_back(table)
            table = replace(table, game=game, played=played, undo=None, orders=orders)
            return replace(table, version=version, changed_at=at)
        case events.Ended():
            return replace(table, version=version, changed_at=at, ended_early=True, undo=None)
        case events.SetUp(setup):
            renamed = table.game and _named(table.game, setup)
            orders = _orders_kept(table, setup)
            return replace(table, setup=setup, set_up_at=at, game=renamed, orders=orders)
        case events.Hinted(seat):
            return replace(table, hinted=(*(table.hinted or ()), seat))
        case events.Arranged(seat, chains, spares):
            arranged = Arrangement(chains=chains, spares=spares)
            table = replace(table, arrangements={**table.arrangements, seat: arranged})
            return _following_plan(table, seat, chains[0] if chains else [])
        case events.Ordered(seat, train, only_move):
            order = Order(tuple(map(Tile.parse, train)), only_move)
            return replace(table, orders={**table.orders, seat: order})
        case events.Reminded():
            return replace(table, reminded_at=at)
        case events.Chatted(text, name, speaker, nudged):
            return _with_line(table, Line(0, at, name, speaker, text, nudged))
        case events.Reacted():
            return replace(table, reactions=(*table.reactions, event)[-_KEPT_REACTIONS:])
        case events.Noticed(code, facts, nudged):
            return _with_line(table, Line(0, at, nudged=nudged, code=code, facts=facts))
        case _:
            assert_never(event)


def _dealt(table: Table, event: events.Dealt) -> Table:
    kept, setup = event.checkpoint, event.checkpoint.room
    return Table(
        table.code,
        table.seq,
        version=kept.version + 1,
        changed_at=event.at,
        setup=setup,
        set_up_at=event.at,
        results=kept.results,
        chat=_leading_to(kept.chat, table.chat),
        hinted=() if event.records_hints else None,
        game=deal_round(setup.rules, setup.names, len(kept.results), event.deck),
    )


def _leading_to(kept: tuple[Line, ...], heard: tuple[Line, ...]) -> tuple[Line, ...]:
    """A checkpoint's lines, after those before them. A table that is loading counts from 1."""
    if not kept or len(heard) <= len(kept):
        return kept
    earlier = heard[: -len(kept)]
    shift = kept[0].id - 1 - earlier[-1].id
    return (*(replace(it, id=it.id + shift) if shift else it for it in earlier), *kept)


def _moved(table: Table, event: events.Moved) -> Table:
    before, number, move = table.game, table.turn, event.move
    assert before is not None
    assert number is not None
    game, seat = before.copy(), table.setup.seats[number]
    game.play(move)
    public, joined = game.view(None), move.tile and (move.train, move.tile.first)
    played = Played(
        seat=number,
        move=str(move),
        version=table.version + 1,
        marked=public.trains[number].marked,
        tiles=public.hand_sizes[number],
        automatic=event.automatic,
        needs=next((it.needs for it in public.unfilled if (it.train, it.number) == joined), 0),
    )
    is_final = move.kind != "play" or game.is_over or event.automatic
    is_final = is_final or isinstance(table.setup.occasion, Daily)
    is_own = not (seat.bot or (event.automatic and len(before.legal_moves) > 1))
    is_sole_mover = is_own and table.movers.get(number, seat.id) == seat.id
    movers = {**table.movers, number: seat.id if is_sole_mover else None}
    return replace(
        table,
        version=table.version + 1,
        changed_at=event.at,
        setup=_with_fresh_choice(table, event),
        game=game,
        played=(*table.played, played),
        undo=None if is_final else table.undo if event.joined else before,
        movers=movers,
        unanswered=_unanswered(table, number, event),
        orders=_orders_after(table, before, game, played),
        is_turn_forfeit=table.setup.own_time and event.timed_out and game.turn == number,
        results=(*table.results, _result(game, table, movers, event.at))
        if game.is_over
        else table.results,
    )


def _orders_after(table: Table, before: Round, game: Round, played: Played) -> Mapping[int, Order]:
    orders = {}
    for seat, order in table.orders.items():
        if seat != played["seat"]:
            is_nearly_out = "@" in played["move"] and played["tiles"] <= 1
            standing = order.stopping("last_tile") if is_nearly_out else order
        else:  # someone who has come and chosen a move has heard why their order stopped
            has_chosen = len(before.legal_moves) > 1 and not played["automatic"]
            standing = replace(order, stopped=None) if has_chosen else order
        orders[seat] = standing.reviewed(game.view(seat))
    return orders


def _orders_after_take_back(table: Table) -> Mapping[int, Order]:
    """Or the mover's order would lay the tile again."""
    seat = table.played[-1]["seat"]
    order = table.orders.get(seat)
    if order is None or not (order.train or order.only_move or order.stopped == "laid"):
        return table.orders
    return {**table.orders, seat: Order(stopped="taken_back")}


def _orders_kept(table: Table, setup: Setup) -> Mapping[int, Order]:
    """An order is a person's, so whoever plays the seat next neither gets it nor sees it."""
    return {
        n: order
        for n, order in table.orders.items()
        if setup.own_time and setup.seats[n].id == table.setup.seats[n].id
        if not setup.seats[n].bot
    }


def _following_plan(table: Table, seat: int, plan: list[str]) -> Table:
    """An order lays the train that its player sees in their hand."""
    order = table.orders.get(seat)
    if order is None or not order.train:
        return table
    if plan:
        order = replace(order, train=tuple(map(Tile.parse, plan))).reviewed(table.view(seat))
    else:
        order = order.stopping("plan_cleared")
    return replace(table, orders={**table.orders, seat: order})


def _with_fresh_choice(table: Table, event: events.Moved) -> Setup:
    retry = table.setup.occasion
    if isinstance(retry, Retry) and table.is_at_retried_decision and not event.automatic:
        return replace(table.setup, occasion=replace(retry, chosen=event.move))
    return table.setup


def _unanswered(table: Table, number: int, event: events.Moved) -> Mapping[int, float]:
    if not event.automatic:
        return {seat: since for seat, since in table.unanswered.items() if seat != number}
    active_at = table.setup.seats[number].active_at
    if event.timed_out and table.unanswered.get(number, -1.0) < active_at:
        return {**table.unanswered, number: max(table.changed_at, active_at)}
    return table.unanswered


def _result(game: Round, table: Table, movers: Mapping[int, str | None], at: float) -> Result:
    assert game.scores is not None
    hands = [[str(tile) for tile in hand] for hand in game.hands]
    by = (movers.get(n, None if seat.bot else seat.id) for n, seat in enumerate(table.setup.seats))
    return Result(game.engine, game.scores, hands, tuple(by), table.hinted, at)


def _named(game: Round, setup: Setup) -> Round:
    """A round's refusals name the players."""
    game = game.copy()
    game.names = tuple(setup.names)
    return game


def _with_line(table: Table, line: Line) -> Table:
    numbered = replace(line, id=table.chat[-1].id + 1 if table.chat else 1)
    return replace(table, chat=(*table.chat, numbered)[-KEPT_MESSAGES:])
