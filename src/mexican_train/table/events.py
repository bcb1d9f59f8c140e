"""What can happen at a table. These are stored, so a new field needs a default."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator

from mexican_train.table.occasions import StoredDeck, StoredMove
from mexican_train.table.setup import Setup

Facts: TypeAlias = dict[str, str | list[str]]
Reaction: TypeAlias = Literal["nice", "ouch", "laugh", "hmm", "thanks", "good_game"]


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended. `played_by` has a seat's id if that person made all its choices."""

    engine: int
    scores: list[int]
    hands: list[list[str]]
    played_by: tuple[str | None, ...] | None = None  # older results don't say
    hinted: tuple[int, ...] | None = None  # seats; None if it was dealt before hints were recorded
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class Line:
    """A person's `text`, or a notice's `code` and `facts`. Older notices have a `text` instead."""

    id: int
    at: float
    name: str | None = None
    seat: int | None = None
    text: str = ""
    nudged: tuple[int, ...] = ()
    code: str | None = None
    facts: Facts = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """All that outlives a round, so that loading need replay only the latest.

    `chat` has the last line, for its id; the others are in the log. Older ones have every line.
    """

    version: int
    room: Setup
    results: tuple[Result, ...]
    chat: tuple[Line, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Timed:
    at: float = 0.0  # `decide` fills it in


@dataclass(frozen=True, slots=True)
class SetUp(_Timed):
    setup: Setup
    kind: Literal["room"] = "room"


@dataclass(frozen=True, slots=True)
class Dealt(_Timed):
    deck: StoredDeck
    checkpoint: Checkpoint
    records_hints: bool = False
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class Moved(_Timed):
    move: StoredMove
    automatic: bool = False  # no person made it
    joined: bool = False  # laid in one go with the move before, and taken back with it
    timed_out: bool = False
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class TookBack(_Timed):
    keep: int  # how many moves stand
    kind: Literal["take_back"] = "take_back"


@dataclass(frozen=True, slots=True)
class Hinted(_Timed):
    seat: int
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Arranged(_Timed):
    seat: int
    chains: list[list[str]]
    spares: list[str]
    kind: Literal["arrange"] = "arrange"


@dataclass(frozen=True, slots=True)
class Ordered(_Timed):
    """Only its own seat may learn of it."""

    seat: int
    train: list[str]
    only_move: bool
    kind: Literal["order"] = "order"


@dataclass(frozen=True, slots=True)
class Reminded(_Timed):
    """The seat's days for its move will soon be up."""

    seat: int
    kind: Literal["remind"] = "remind"


@dataclass(frozen=True, slots=True)
class Chatted(_Timed):
    """Older logs hold their notices like this too, with no name."""

    text: str
    name: str | None = None
    seat: int | None = None
    nudged: tuple[int, ...] = ()
    kind: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Reacted(_Timed):
    player: str  # a seat's id
    reaction: Reaction
    kind: Literal["react"] = "react"


@dataclass(frozen=True, slots=True)
class Noticed(_Timed):
    code: str
    facts: Facts
    nudged: tuple[int, ...] = ()
    kind: Literal["notice"] = "notice"


@dataclass(frozen=True, slots=True)
class Ended(_Timed):
    kind: Literal["end"] = "end"


Event: TypeAlias = Annotated[
    SetUp
    | Dealt
    | Moved
    | TookBack
    | Hinted
    | Arranged
    | Ordered
    | Reminded
    | Chatted
    | Reacted
    | Noticed
    | Ended,
    Discriminator("kind"),
]


def notice(code: str, /, **facts: str | list[str]) -> Noticed:
    """Tell the whole table."""
    return Noticed(code, facts)
