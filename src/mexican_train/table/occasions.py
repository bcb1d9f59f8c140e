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


Occasion: TypeAlias = Annotated[Guided | Daily, Discriminator("kind")]
