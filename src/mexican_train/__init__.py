"""Mexican Train dominoes.

The names in `__all__` and `arena.environment.env` are the public API; the rest is internal.
"""

from mexican_train import bots
from mexican_train.game.errors import (
    IllegalMove,
    MexicanTrainError,
    NotationError,
    RecordError,
    RulesError,
)
from mexican_train.game.match import Match
from mexican_train.game.moves import COMMUNITY, Move
from mexican_train.game.record import from_record, to_record
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.planner import best_chain

__all__ = [
    "COMMUNITY",
    "IllegalMove",
    "Match",
    "MexicanTrainError",
    "Move",
    "NotationError",
    "RecordError",
    "Round",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "best_chain",
    "bots",
    "from_record",
    "to_record",
]
