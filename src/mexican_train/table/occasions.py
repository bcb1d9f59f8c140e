"""Why a table plays one round from a given deck. It is stored, so a new field needs a default."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from mexican_train.game.tiles import Tile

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
class Daily(_GivenDeck):
    """Today's deal. The experts' chance comes from `secret`."""

    day: str
    secret: str
    kind: Literal["daily"] = "daily"

    counts: ClassVar[bool] = True

    @property
    def facts(self) -> PublicFacts:
        return {"day": self.day}


Occasion: TypeAlias = Daily
