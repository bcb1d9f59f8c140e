"""Findings as JSON and back. They stay facts, so each reader gets them in their own language."""

import json
from typing import Any

from mexican_train.coach import findings
from mexican_train.coach.findings import Findings
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile
from mexican_train.wording.said import SENTENCES, Said

_EDITION = 1  # raise it when the coach would find something else, and old reviews are made again


def written(found: Findings) -> str:
    return json.dumps([_EDITION, _plain(found)], separators=(",", ":"))


def read(text: str) -> Findings | None:
    """None if it is damaged, or from a coach that found other things."""
    try:
        edition, found = json.loads(text, object_hook=_rich)
    except (ValueError, TypeError, LookupError, AttributeError, MexicanTrainError):
        return None
    return found if edition == _EDITION and isinstance(found, Findings) else None


def _plain(value: Any) -> object:
    match value:
        case Said():
            return {"said": value.code, "facts": [*map(_plain, value.facts.items())]}
        case Move():
            return {"move": str(value)}
        case Tile():
            return {"tile": str(value)}
        case _ if hasattr(value, "_fields"):  # one of the named tuples in `findings`
            return {"is": type(value).__name__, "fields": _plain([*value._asdict().items()])}
        case tuple():
            return {"tuple": [*map(_plain, value)]}
        case list():
            return [*map(_plain, value)]
        case None | str() | int() | float():
            return value
    raise TypeError(f"a review can't store a {type(value).__name__}")


def _rich(value: dict[str, Any]) -> object:
    match value:
        case {"said": code, "facts": facts} if code in SENTENCES:
            return Said(code, **dict(facts))
        case {"move": text}:
            return Move.parse(text)
        case {"tile": text}:
            return Tile.parse(text)
        case {"is": name, "fields": fields}:
            shape = getattr(findings, name)
            if shape._fields == tuple(dict(fields)):
                return shape(**dict(fields))
        case {"tuple": items}:
            return tuple(items)
    raise ValueError("not a part of today's findings")
