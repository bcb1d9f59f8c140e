"""What can happen to a pad. These are stored, so a new field needs a default.

Rounds are counted from 0 here and in the model, and from 1 in commands and views.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator

from mexican_train.game.rules import WrittenRules


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    first: int = 0  # the first round that they play
    left: int | None = None  # the first that they don't
    away: tuple[int, ...] = ()  # those between that they missed
    device: str | None = None  # where they enter their own scores
    # They keep their number, so that a score on its way from a phone can't land on someone else.
    is_removed: bool = False

    def plays(self, position: int) -> bool:
        has_left = self.is_removed or (self.left is not None and position >= self.left)
        return self.first <= position and not has_left and position not in self.away


@dataclass(frozen=True, slots=True)
class Setup:
    keeper: str = ""  # a token's digest
    players: tuple[Player, ...] = ()
    engines: tuple[int | None, ...] = ()
    rules: WrittenRules = field(default_factory=dict)
    others_may_enter: bool = False
    sees_stalemates: bool = False  # older pads left `stalemate_lowest` to the keeper
    ended_early: bool = False
    next_pad: str | None = None  # the code of the game that the same people went on to

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def listed(self) -> list[int]:
        """The numbers of the players who haven't been removed."""
        return [n for n, player in enumerate(self.players) if not player.is_removed]


@dataclass(frozen=True, slots=True)
class Hand:
    """The `tiles` that someone was left with, `plus` any points typed. With none, they went out."""

    tiles: tuple[str, ...]
    plus: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class _Timed:
    at: float = 0.0  # `decide` fills it in


@dataclass(frozen=True, slots=True)
class SetUp(_Timed):
    setup: Setup
    kind: Literal["setup"] = "setup"


@dataclass(frozen=True, slots=True)
class Imported(_Timed):
    entries: tuple[tuple[int, int, int], ...]  # round, player, points
    kind: Literal["import"] = "import"


@dataclass(frozen=True, slots=True)
class Entered(_Timed):
    id: str
    device: str
    round: int
    player: int
    points: int | None  # None rubs the score out
    hand: Hand | None = None  # if it is known, it counts, and `points` is what it cost at the time
    kind: Literal["enter"] = "enter"


@dataclass(frozen=True, slots=True)
class Undone(_Timed):
    id: str
    device: str | None = None  # older events don't say
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class Redone(_Timed):
    id: str
    kind: Literal["redo"] = "redo"


Event: TypeAlias = Annotated[SetUp | Imported | Entered | Undone | Redone, Discriminator("kind")]
