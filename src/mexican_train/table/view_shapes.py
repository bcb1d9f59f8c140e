"""The JSON of a view. docs/api.md describes each field."""

from typing import Literal

from typing_extensions import TypedDict

from mexican_train.bots.loading import Reason, State
from mexican_train.game.rules import WrittenRules
from mexican_train.game.winning import TieBreak
from mexican_train.table.arrangement import Arrangement
from mexican_train.table.events import Reaction
from mexican_train.table.model import Played, Status
from mexican_train.table.occasions import PublicFacts
from mexican_train.table.orders import Stop
from mexican_train.table.presence import Whereabouts
from mexican_train.table.setup import Days, Marker, Pace


class PlayerView(TypedDict):
    """`id` goes with the player, wherever they sit. `former_id` is `former`'s."""

    id: str
    name: str
    bot: str | None
    stands_in_for: str | None
    marker: Marker
    auto_forced: bool
    presence: Whereabouts | None
    absent: bool
    open: bool
    former: str | None
    former_id: str | None
    has_link: bool
    host: bool
    tiles: int


class TrainView(TypedDict):
    """`id` is the train's name in a move: its owner's seat, or `c`.

    `ends` are its distinct open numbers. Each tile joins the one at its index in `parents`, or
    with -1 the hub.
    """

    id: str
    tiles: list[str]
    end: int
    marked: bool
    ends: list[int]
    parents: list[int]


class DoubleView(TypedDict):
    train: str
    number: int
    needs: int


class RoundView(TypedDict):
    number: int
    engine: int
    finder: int | None
    hunt_draws: list[int]
    trains: list[TrainView]
    open_doubles: list[str]
    must_cover: str | None
    unfilled: list[DoubleView]
    binding: DoubleView | None
    branches: int
    community_waits: bool
    in_opening: bool
    pile: int


class ClockView(TypedDict):
    """`left` is in seconds, as of this view, and null unless the clock is running."""

    seconds: int
    paused: bool
    left: float | None


class OrderView(TypedDict):
    """`train` is what it has yet to lay, and `stopped` why it gave that up."""

    train: list[str]
    only_move: bool
    stopped: Stop | None


class ExpertView(TypedDict):
    """Only `compiling` has a `percent`, and only `unavailable` a `reason` and its `detail`."""

    state: State
    percent: int | None
    reason: Reason | None
    detail: str | None


class RoundResult(TypedDict):
    """How a round ended: each seat's points, and the tiles it was left holding."""

    engine: int
    scores: list[int]
    hands: list[list[str]]


class Message(TypedDict):
    """A line of chat, or without a `name` a notice from the table. `id` only ever rises."""

    id: int
    name: str | None
    seat: int | None
    text: str
    code: str | None
    nudged: list[int]
    at: float


class ReactionView(TypedDict):
    """A player's latest reaction since the deal."""

    seat: int
    reaction: Reaction
    at: float


class RequestView(TypedDict):
    """Someone who is waiting for a seat, and any `seat` that was theirs or bears their name."""

    id: str
    name: str
    seat: int | None


class LostSeat(TypedDict):
    seat: int
    why: Literal["left", "removed", "given_away"]
    may_return: bool


class OccasionView(TypedDict):
    """Why the table plays one round from a given deck."""

    kind: str
    facts: PublicFacts


class PublicView(TypedDict):
    """What is the same for every caller."""

    code: str
    version: int
    revision: int
    status: Status
    rules: WrittenRules
    pace: Pace
    help: bool
    clock: ClockView | None
    own_time: bool
    days_per_move: Days | None
    starts_with: int | None
    move_by: float | None
    stalled: bool
    expert: ExpertView | None
    minutes: dict[str, int]
    awaited: list[int]
    chat: list[Message]
    reactions: list[ReactionView]
    requests: list[RequestView]
    ended_early: bool
    players: list[PlayerView]
    cannot_start: str | None
    turn: int | None
    round: RoundView | None
    history: list[Played]
    engines: list[int]
    scores: list[list[int]]
    totals: list[int]
    summary: RoundResult | None
    winners: list[int]
    tie_break: TieBreak | None
    rematch: str | None
    occasion: OccasionView | None


class PrivateView(TypedDict):
    seat: int | None
    seats: list[int]
    own_seat: int | None
    lost_seat: LostSeat | None
    has_asked: bool
    is_host: bool
    hand: list[str]
    legal: list[str]
    prompt: str
    arrangement: Arrangement
    planned_opening: list[str]
    can_take_back: bool
    order: OrderView | None


class TableView(PublicView, PrivateView):
    """A table as one seat, or a spectator, may know it."""
