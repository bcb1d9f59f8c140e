"""Moves and their notation."""

import re
from dataclasses import dataclass
from typing import ClassVar, Final, Literal, TypeAlias

from mexican_train.game.errors import NotationError, quoted
from mexican_train.game.tiles import Tile

COMMUNITY: Final = "c"

TrainId: TypeAlias = int | Literal["c"]

_TRAINS = (*range(8), COMMUNITY)
_PLAY = re.compile(r"([^@]+)@([0-7c])")


def train_id(text: str) -> TrainId:
    return COMMUNITY if text == COMMUNITY else int(text)


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """A tile laid on a train (joining half first), a draw or a pass."""

    kind: Literal["play", "draw", "pass"]
    tile: Tile | None = None
    train: TrainId | None = None

    DRAW: ClassVar["Move"]
    PASS: ClassVar["Move"]

    def __post_init__(self) -> None:
        if self.kind == "play":
            well_formed = isinstance(self.tile, Tile) and self.train in _TRAINS
        else:
            well_formed = self.kind in ("draw", "pass") and self.tile is None and self.train is None
        if not well_formed:
            raise NotationError(
                f"{quoted((self.kind, self.tile, self.train))} is not a move: "
                'use Move("play", tile, train), Move.DRAW, Move.PASS or Move.parse(text)'
            )

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `5-12@0`, `5-12@c`, `draw` or `pass`."""
        word = text.strip().lower() if isinstance(text, str) else ""
        if word == "draw":
            return cls.DRAW
        if word == "pass":
            return cls.PASS
        found = _PLAY.fullmatch(word)
        if not found:
            raise NotationError("not_a_move", text=quoted(text))
        return cls("play", Tile.parse(found[1]), train_id(found[2]))

    def _key(self) -> object:
        # Unlike tiles, moves differ by which half joins.
        return self.kind if self.tile is None else (self.train, self.tile.first, self.tile.second)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return f"{self.tile}@{self.train}" if self.kind == "play" else self.kind

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


Move.DRAW = Move("draw")
Move.PASS = Move("pass")
