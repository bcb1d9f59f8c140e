"""What one seat may know of a round."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from mexican_train.game.moves import Move, TrainId
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.trains import OpenDouble, Shape
from mexican_train.game.trains import Train as Train

if TYPE_CHECKING:
    from mexican_train.game.round import Round


class Action(NamedTuple):
    """One move of the public history. A draw doesn't say what was drawn."""

    seat: int
    move: Move


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A snapshot for one seat, or for a spectator. docs/writing-a-bot.md has each field."""

    rules: Rules
    seat: int | None
    hand: tuple[Tile, ...]
    legal_moves: tuple[Move, ...]
    turn: int | None
    engine: int
    lead: int
    finder: int | None
    hunt_draws: tuple[int, ...]
    trains: Mapping[TrainId, Train]
    open_doubles: tuple[TrainId, ...]
    must_cover: TrainId | None
    in_opening: bool
    hand_sizes: tuple[int, ...]
    pile_size: int
    history: tuple[Action, ...]
    totals: tuple[int, ...] | None = None
    rounds_left: int | None = None
    shapes: Mapping[TrainId, Shape] = field(default_factory=dict)
    unfilled: tuple[OpenDouble, ...] = ()
    binding: OpenDouble | None = None

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    def ends(self, train: TrainId) -> tuple[int, ...]:
        """A train's distinct open numbers, oldest first."""
        if train not in self.shapes:  # a view that a program built by hand
            return (self.trains[train].end,)
        return tuple(dict.fromkeys(self.shapes[train].ends))

    def sample(self, seed: int | None = None) -> "Round":
        """A round, picked at random, that agrees with all that this seat has seen."""
        from mexican_train.game.sampling import sample  # late, as a round makes views

        return sample(self, seed)
