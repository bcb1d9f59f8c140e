"""A table: what its log of events adds up to. docs/storage.md lists the events."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from mexican_train.bots.loading import EXPERT, Readiness
from mexican_train.game.match import add_up, deal_round, in_match, lowest
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.shared.errors import NotAllowed
from mexican_train.store.events import Event, event
from mexican_train.tables.arrangement import Arrangement
from mexican_train.tables.presence import AWAY_SECONDS, Attendance, Whereabouts
from mexican_train.tables.room import Room

Status: TypeAlias = Literal["lobby", "playing", "round_over", "finished"]

KEPT_MESSAGES = 200


class RoundResult(TypedDict):
    """How a round ended: each seat's points, and the tiles it was left holding."""

    engine: int
    scores: list[int]
    hands: list[list[str]]


class Played(TypedDict):
    """A move, with the table's version and the mover's marker and tile count just after it."""

    seat: int
    move: str
    version: int
    marked: bool
    tiles: int
    automatic: bool


class Message(TypedDict):
    """A line of chat, or without a `name` a notice from the table. `id` only ever rises."""

    id: int
    name: str | None
    seat: int | None
    text: str
    nudged: list[int]
    at: float


@dataclass(slots=True)
class Table:
    code: str
    attendance: Attendance = field(default_factory=Attendance)
    ask_expert: Callable[[], Readiness | None] = lambda: None  # only a server has an answer
    seq: int = 0  # counts every event
    version: int = 0  # counts the events that change the game
    changed_at: float = 0.0  # when the version last rose
    # When this was loaded, or someone took over a seat that it waits for.
    waiting_since: float = field(default_factory=time.time)
    clock_reset_at: float = 0.0  # as in the room, but never in the future
    room: Room = field(default_factory=Room)
    rules: Rules = field(default_factory=Rules)
    results: list[RoundResult] = field(default_factory=list)
    game: Round | None = None  # the latest round, finished or not
    played: list[Played] = field(default_factory=list)
    undo_point: int | None = None  # how many moves a take-back would keep, while one is allowed
    arrangements: dict[int, Arrangement] = field(default_factory=dict)
    chat: list[Message] = field(default_factory=list)
    ended_early: bool = False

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
        return add_up((result["scores"] for result in self.results), len(self.room.seats))

    @property
    def winners(self) -> list[int]:
        return lowest(self.totals) if self.status == "finished" and self.results else []

    @property
    def expert(self) -> Readiness | None:
        """How the expert stands, if it has a seat here and moves to come."""
        is_seated = any(seat.level == EXPERT for seat in self.room.seats)
        return self.ask_expert() if is_seated and self.status != "finished" else None

    def forget_the_future(self, now: float) -> None:
        """A clock that was set back leaves times that are yet to come, which would stall it."""
        self.changed_at = min(self.changed_at, now)
        self.waiting_since = min(self.waiting_since, now)
        self.clock_reset_at = min(self.clock_reset_at, now)

    def whereabouts(self, seat: int) -> Whereabouts:
        return self.attendance.of(self.room.seat(seat).devices)

    @property
    def stalls_at(self) -> float:
        """When whoever is awaited will have had long enough."""
        since = max(self.changed_at, self.waiting_since, self.attendance.woke_at())
        return since + self.attendance.gone_after

    def is_absent(self, seat: int) -> bool:
        """Gone, or keeping the table waiting for just as long with the page open."""
        is_stalling = time.time() >= self.stalls_at and seat in self.awaited()
        return is_stalling or self.whereabouts(seat) == "gone"

    def presence(self) -> tuple[tuple[Whereabouts, bool], ...]:
        """What a view shows of who is there."""
        return tuple((self.whereabouts(n), self.is_absent(n)) for n in range(len(self.room.seats)))

    def circumstances(self) -> object:
        """The rest of what can change in a view without any event."""
        return self.expert, self.attendance.woke_at()

    def awaited(self) -> list[int]:
        """The people that the table is waiting for."""
        people = [n for n, seat in enumerate(self.room.seats) if not seat.bot]
        if self.status == "round_over":
            return [n for n in people if self.room.seats[n].id not in self.room.ready]
        return [n for n in people if n == self.turn]

    def view(self, seat: int | None) -> View:
        assert self.game is not None
        return in_match(self.game.view(seat), self.totals, self.position)

    def seat_for(self, device: str | None, named: int | None = None) -> int | None:
        """The seat a request means: the one it names, else the device's next to move."""
        held = self.room.seats_of(device)
        if named is not None:
            if named not in held:
                raise NotAllowed("that seat is not yours")
            return named
        seats, turn = self.room.seats, self.turn or 0
        return min(held, key=lambda n: (bool(seats[n].bot), (n - turn) % len(seats)), default=None)

    def require_seat(self, device: str, named: int | None = None) -> int:
        seat = self.seat_for(device, named)
        if seat is None:
            raise NotAllowed("you have no seat at this table")
        return seat

    def can_take_back(self, device: str | None) -> bool:
        return self.undo_point is not None and self.played[-1]["seat"] in self.room.seats_of(device)

    def replayed(self, moves: int) -> Round:
        """A new round that stands where this one did after its first `moves`."""
        assert self.game is not None
        game = deal_round(self.rules, self.room.names, self.position, self.game.deck)
        for action in self.game.history[:moves]:
            game.play(action.move)
        return game

    def checkpoint(self) -> dict[str, Any]:
        """All that outlives a round, so that loading need replay only the latest."""
        return {
            "version": self.version,
            "room": self.room.but(ready=()).model_dump(),
            "results": self.results[:],
            "chat": self.chat[:],
        }

    def apply(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "room":
                before = self._awaited_devices()
                self._welcome(data, event.at)
                self._set_room(data)
                if self._awaited_devices() - before:
                    self.waiting_since = max(self.waiting_since, event.at)
                return
            case "arrange":
                self.arrangements[data["seat"]] = {
                    "chains": data["chains"],
                    "spares": data["spares"],
                }
                return
            case "say":
                self._say(data, event.at)
                return
            case "end":
                self.ended_early, self.undo_point = True, None
            case "deal":
                self._deal(data["checkpoint"], data["deck"])
            case "move":
                self._move(data)
            case "take_back":
                self.game = self.replayed(data["keep"])
                del self.played[data["keep"] :]
                self.undo_point = None
        self.version += 1
        self.changed_at = event.at

    def _awaited_devices(self) -> set[str]:
        return {device for seat in self.awaited() for device in self.room.seats[seat].devices}

    def _welcome(self, stored: dict[str, Any], at: float) -> None:
        """Someone who has just been seated may not be here yet, but they are not gone."""
        for seat in stored["seats"]:
            for device in seat["devices"]:
                if not self.room.seats_of(device):
                    self.attendance.heard_of(device, min(at, time.time()) - AWAY_SECONDS)

    def _set_room(self, stored: dict[str, Any]) -> None:
        before, self.room = self.room, Room.model_validate(stored)
        if self.room.clock_reset_at != before.clock_reset_at:
            self.clock_reset_at = self.room.clock_reset_at
        self.rules = self.room.parsed_rules()
        if self.game:
            self.game.names = tuple(self.room.names)

    def _say(self, data: dict[str, Any], at: float) -> None:
        message: Message = {
            "id": self.chat[-1]["id"] + 1 if self.chat else 1,
            "name": data.get("name"),
            "seat": data.get("seat"),
            "text": data["text"],
            "nudged": data.get("nudged", []),
            "at": at,
        }
        self.chat = [*self.chat, message][-KEPT_MESSAGES:]

    def _deal(self, checkpoint: dict[str, Any], deck: str) -> None:
        self._set_room(checkpoint["room"])
        self.version = checkpoint["version"]
        self.results = checkpoint["results"][:]
        self.chat = checkpoint["chat"][:]
        tiles = [Tile.parse(text) for text in deck.split()]
        self.game = deal_round(self.rules, self.room.names, len(self.results), tiles)
        self.played = []
        self.arrangements = {}

    def _move(self, data: dict[str, Any]) -> None:
        game, seat, move = self.game, self.turn, Move.parse(data["move"])
        assert game is not None
        assert seat is not None
        game.play(move)
        if move.kind != "play" or game.is_over or data.get("automatic"):
            self.undo_point = None
        elif not data.get("joined"):  # a chain that was laid in one go is taken back in one
            self.undo_point = len(self.played)
        after = game.view(None)
        self.played.append(
            {
                "seat": seat,
                "move": data["move"],
                "version": self.version + 1,
                "marked": after.trains[seat].marked,
                "tiles": after.hand_sizes[seat],
                "automatic": data.get("automatic", False),
            }
        )
        if game.scores is not None:
            hands = [[str(tile) for tile in hand] for hand in game.hands]
            self.results.append({"engine": game.engine, "scores": game.scores, "hands": hands})


def room_event(room: Room) -> Event:
    return event("room", **room.model_dump())


def deal_event(deck: Iterable[Tile], checkpoint: dict[str, Any]) -> Event:
    return event("deal", deck=" ".join(map(str, deck)), checkpoint=checkpoint)


def notice(text: str) -> Event:
    """Tell the whole table."""
    return event("say", text=text)
