"""The options of the game, the presets, and what a tile left in the hand costs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any, Literal, TypeAlias

from mexican_train.game.errors import RulesError, quoted
from mexican_train.game.tiles import Tile, full_set

MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_ROUNDS = 100
MAX_POINTS = 1000

WrittenRules: TypeAlias = dict[str, Any]  # a `preset` and options by name, as JSON holds them

_CHOICES: dict[str, tuple[object, ...]] = {
    "set": (12, 6, 9, 15, 18),
    "start": ("hunt", "set_aside"),
    "opening": ("single", "chain"),
    "after_double": ("cover", "anywhere"),
    "dead_double": ("blocks", "ignored"),
    "out_on_double": ("ends", "draws"),
    "marker_off": ("own_train", "any_play"),
    "own_train_first": (False, True),
    "double_factor": (1, 2),
    "stalemate_lowest": ("scores", "zero"),
}
_POINTS = ("double_blank", "blank", "out_bonus")
OPTIONS = ("set", "engines", "hand", *list(_CHOICES)[1:], *_POINTS)

_COMMON = {"start": "set_aside", "after_double": "anywhere", "dead_double": "ignored"}
_EXPRESS = {**_COMMON, "opening": "chain"}
PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "common": _COMMON,
    "express": _EXPRESS,
    "short": {**_EXPRESS, "set": 9, "engines": (9, 8, 7, 6, 5)},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One way to play. Build it with `Rules.preset`; docs/rules.md explains each option."""

    name: str = "classic"
    set: int = 12
    engines: tuple[int, ...] = tuple(range(12, -1, -1))
    hand: int | None = None
    start: Literal["hunt", "set_aside"] = "hunt"
    opening: Literal["single", "chain"] = "single"
    after_double: Literal["cover", "anywhere"] = "cover"
    dead_double: Literal["blocks", "ignored"] = "blocks"
    out_on_double: Literal["ends", "draws"] = "ends"
    marker_off: Literal["own_train", "any_play"] = "own_train"
    own_train_first: bool = False
    double_blank: int = 0
    blank: int = 0
    double_factor: int = 1
    out_bonus: int = 0
    stalemate_lowest: Literal["scores", "zero"] = "scores"

    def __post_init__(self) -> None:
        _check_preset(self.name)
        for option in _CHOICES:
            _check_choice(option, getattr(self, option))
        for option in _POINTS:
            _check_number(option, getattr(self, option), 0, MAX_POINTS)
        if self.hand is not None:
            _check_number("hand", self.hand, 2, len(full_set(self.set)) // MIN_PLAYERS)
        if not isinstance(self.engines, list | tuple) or not 0 < len(self.engines) <= MAX_ROUNDS:
            raise RulesError(
                f"engines must be a list of 1 to {MAX_ROUNDS} numbers, such as [12, 11, 10], "
                f"not {quoted(self.engines)}"
            )
        for engine in self.engines:
            self.check_engine(engine)
        object.__setattr__(self, "engines", tuple(self.engines))

    @classmethod
    def preset(cls, name: str = "classic", /, **options: Any) -> "Rules":
        """A preset (`classic`, `common`, `express` or `short`) with any options changed."""
        return cls.from_dict({**options, "preset": name})

    @classmethod
    def from_dict(cls, written: Mapping[str, Any]) -> "Rules":
        """Read rules as a record holds them: a `preset` and any options."""
        if not isinstance(written, Mapping):
            raise RulesError(f"rules must be a preset and options by name, not {quoted(written)}")
        options = dict(written)
        name = options.pop("preset", "classic")
        _check_preset(name)
        for option in options:
            if option not in OPTIONS:
                raise RulesError(_unknown_option(option))
        options = {**PRESETS[name], **options}
        if options.get("engines") is None:
            highest = options.get("set", 12)
            _check_choice("set", highest)
            options["engines"] = tuple(range(highest, -1, -1))
        return cls(name=name, **options)

    def to_dict(self) -> WrittenRules:
        """Every option written out, so that a later change to a preset can't alter them."""
        options = {option: getattr(self, option) for option in OPTIONS}
        return {"preset": self.name, **options, "engines": list(self.engines)}

    def hand_size(self, players: int) -> int:
        """How many tiles each of `players` is dealt. Refuses a deal that can't be made."""
        _check_number("the number of players", players, MIN_PLAYERS, MAX_PLAYERS)
        if self.set == 6 and players > 4:
            raise RulesError(f"a double-6 set seats at most four players, not {players}")
        tiles = len(full_set(self.set))
        if self.hand is None:
            usual = self._usual_hand(players)
            return min(usual, 2 * tiles // (3 * players)) if self.set <= 9 else usual
        to_deal = tiles - (self.start == "set_aside")
        if self.hand * players > to_deal:
            raise RulesError(
                f"{players} hands of {self.hand} need {self.hand * players} tiles, "
                f"but a double-{self.set} set has only {to_deal} to deal"
            )
        return self.hand

    def for_players(self, players: int) -> "Rules":
        """These rules with `hand` fixed at the number that `players` are dealt."""
        return replace(self, hand=self.hand_size(players))

    def check_engine(self, engine: int) -> None:
        _check_number(f"an engine of a double-{self.set} set", engine, 0, self.set)

    def cost(self, tile: Tile) -> int:
        """What `tile` scores when it is left in a hand."""
        if tile.is_double:
            return tile.pips * self.double_factor if tile.pips else self.double_blank
        return tile.pips + (self.blank if 0 in tile else 0)

    def _usual_hand(self, players: int) -> int:
        if self.name == "classic":
            return 10 if players == 8 else 12
        return 15 if players <= 4 else 12 if players <= 6 else 10


def _check_preset(name: object) -> None:
    if not isinstance(name, str) or name not in PRESETS:
        raise RulesError(f"there is no preset {quoted(name)}: choose {_either(PRESETS)}")


def _check_choice(option: str, value: object) -> None:
    choices = _CHOICES[option]
    # The type matters because True == 1 and 12.0 == 12.
    if type(value) is not type(choices[0]) or value not in choices:
        raise RulesError(f"{option} must be {_either(choices)}, not {quoted(value)}")


def _check_number(what: str, value: object, lowest: int, highest: int) -> None:
    if type(value) is not int or not lowest <= value <= highest:
        raise RulesError(
            f"{what} must be a whole number from {lowest} to {highest}, not {quoted(value)}"
        )


def _either(choices: Iterable[object]) -> str:
    *others, last = (str(choice).lower() for choice in choices)
    return f"{', '.join(others)} or {last}"


def _unknown_option(option: object) -> str:
    close = get_close_matches(option[:40], OPTIONS, n=1) if isinstance(option, str) else []
    advice = f"did you mean {close[0]}?" if close else f"choose {_either(OPTIONS)}"
    return f"there is no option {quoted(option)}: {advice}"
