"""What one seat may know of a round."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mexican_train.game.moves import Move, TrainId
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile


class Train(NamedTuple):
    """A train: its tiles from the hub outwards, its open end, and whether it has a marker."""

    tiles: tuple[Tile, ...]
    end: int
    marked: bool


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

    @property
    def players(self) -> int:
        return len(self.hand_sizes)
