"""Moves and their notation."""

import re
from dataclasses import dataclass
from typing import ClassVar, Final, Literal, TypeAlias

from mexican_train.game.errors import NotationError, quoted
from mexican_train.game.tiles import Tile

COMMUNITY: Final = "c"

TrainId: TypeAlias = int | Literal["c"]

_PLAY = re.compile(r"([^@]+)@([0-7c])")


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """A tile laid on a train (joining half first), a draw or a pass."""

    kind: Literal["play", "draw", "pass"]
    tile: Tile | None = None
    train: TrainId | None = None

    DRAW: ClassVar["Move"]
    PASS: ClassVar["Move"]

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
            raise NotationError(
                f"{quoted(text)} is not a move: write one like 5-12@0, 5-12@c, draw or pass"
            )
        train: TrainId = COMMUNITY if found[2] == COMMUNITY else int(found[2])
        return cls("play", Tile.parse(found[1]), train)

    # Unlike tiles, moves differ by which half joins, so they compare by their notation.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return f"{self.tile}@{self.train}" if self.kind == "play" else self.kind

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


Move.DRAW = Move("draw")
Move.PASS = Move("pass")
