"""Why a table plays one round from a given deck. It is stored, so a new field needs a default."""

import hmac
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Discriminator, PlainSerializer, PlainValidator

from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View

StoredMove = Annotated[Move, PlainValidator(Move.parse), PlainSerializer(str)]
StoredDeck = Annotated[
    tuple[Tile, ...],
    PlainValidator(lambda text: tuple(map(Tile.parse, text.split()))),
    PlainSerializer(lambda deck: " ".join(map(str, deck))),
]
PublicFacts: TypeAlias = dict[str, str | int]


@dataclass(frozen=True, slots=True)
class _GivenDeck:
    deck: StoredDeck

    # Otherwise it counts in nobody's figures, and isn't in the list of matches.
    counts: ClassVar[bool] = False

    @property
    def facts(self) -> PublicFacts:
        """What anyone at the table may know."""
        return {}


@dataclass(frozen=True, slots=True)
class Guided(_GivenDeck):
    """A first game. It has every move of the round, and the topic that goes with each."""

    moves: tuple[StoredMove, ...]
    topics: tuple[str, ...]
    kind: Literal["guide"] = "guide"


@dataclass(frozen=True, slots=True)
class Daily(_GivenDeck):
    """Today's deal. The experts' chance comes from `secret`."""

    day: str
    secret: str
    kind: Literal["daily"] = "daily"

    counts: ClassVar[bool] = True

    @property
    def facts(self) -> PublicFacts:
        return {"day": self.day}

    def seed_for(self, view: View) -> int:
        """The same for everyone who reaches a position by the same moves."""
        moves = " ".join(str(action.move) for action in view.history)
        return int.from_bytes(hmac.digest(self.secret.encode(), moves.encode(), "sha256")[:4])


@dataclass(frozen=True, slots=True)
class Priced:
    """A move, and the points that it loses to the best one."""

    move: StoredMove
    loss: float
    is_right: bool  # the coach can't tell it from the best


@dataclass(frozen=True, slots=True)
class Source:
    code: str
    round: int


@dataclass(frozen=True, slots=True)
class Retry(_GivenDeck):
    """A past round, taken up before move `index`. One from a game record has no `source`."""

    index: int
    options: tuple[Priced, ...]  # the best first
    before: StoredMove
    points_before: int | None
    source: Source | None
    is_practice: bool
    chosen: StoredMove | None = None  # the first fresh choice, even if it was taken back
    kind: Literal["retry"] = "retry"

    @property
    def facts(self) -> PublicFacts:
        has_chosen = self.chosen is not None
        return {"index": self.index, "chosen": int(has_chosen), "practice": int(self.is_practice)}

    @property
    def practised(self) -> str | None:
        """The decision, once it has had its try as practice."""
        if not (self.source and self.is_practice and self.chosen):
            return None
        return decision_id(self.source.code, self.source.round, self.index)

    @property
    def got_right(self) -> bool:
        return self.chosen is not None and self.price(self.chosen).is_right

    def price(self, move: Move) -> Priced:
        return next(option for option in self.options if option.move == move)


def decision_id(code: str, round: int, index: int) -> str:
    return f"{code}/{round}/{index}"


Occasion: TypeAlias = Annotated[Guided | Daily | Retry, Discriminator("kind")]
