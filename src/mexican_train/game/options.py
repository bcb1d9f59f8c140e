"""The kinds of house rule. Each checks a value, and holds the words for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from mexican_train.game.errors import RulesError, quoted
from mexican_train.wording.catalogue import Plural

MAX_ROUNDS = 100
MAX_POINTS = 1000
POINTS = range(MAX_POINTS + 1)

T = TypeVar("T")
Value: TypeAlias = str | int | bool | None

# The paragraphs of the rules page that a house rule can add a sentence to.
Topic = Literal[
    "engine",
    "turn",
    "own_train",
    "draw",
    "first_turn",
    "marker",
    "double",
    "open_double",
    "ending",
    "scoring",
    "tie",
]


class Instead(NamedTuple):
    """What the rules page says in place of an answer's usual words, beside certain other rules."""

    beside: Mapping[str, Sequence[Value]]
    taught: str


class Answer(NamedTuple):
    label: str  # in a form
    taught: str = ""  # on the rules page, where it may hold <b>
    instead: Sequence[Instead] = ()  # the first that applies
    picture: str = ""  # as web/static/js/rules/pictures.js reads it


@dataclass(frozen=True)
class Choice:
    """One of a few answers."""

    question: str
    topic: Topic
    answers: Mapping[Value, Answer]
    on_pad: bool = False  # whether a score pad asks it too
    plainly: str = ""  # as a whole question, for the few that help a family find its rules

    def check(self, key: str, value: object, highest: int) -> None:
        _check_among(key, value, self.allowed(highest))

    def allowed(self, _highest: int) -> Sequence[Value]:
        return list(self.answers)


@dataclass(frozen=True)
class Number:
    """A whole number, which is the {count} in `label` and `taught`."""

    question: str
    label: Plural
    offered: Sequence[int | None]  # in a form
    allowed: Callable[[int], Sequence[int]] = lambda _highest: POINTS  # with a set's highest number
    without: str = ""  # the label for 0 or None
    topic: Topic = "scoring"
    taught: str = ""  # unless it is 0 or None
    on_pad: bool = False
    plainly: str = ""

    def check(self, key: str, value: object, highest: int) -> None:
        if value is None and None in self.offered:
            return
        allowed = self.allowed(highest)
        if not isinstance(allowed, range):
            _check_among(key, value, allowed)
        elif not is_in(value, allowed):
            raise RulesError(
                "bad_number", option=key, least=allowed[0], most=allowed[-1], value=quoted(value)
            )


class Engines:
    """The engine of each round."""

    def check(self, key: str, value: object, highest: int) -> None:
        if not isinstance(value, list | tuple) or not 0 < len(value) <= MAX_ROUNDS:
            raise RulesError("bad_engines", option=key, most=MAX_ROUNDS, value=quoted(value))
        for engine in value:
            check_engine(engine, highest)


Option: TypeAlias = Choice | Number | Engines


def house_rule(default: T, option: Option) -> T:
    """A field of `HouseRules`."""
    return field(default=default, metadata={"option": option})


def is_in(value: object, allowed: Sequence[object]) -> bool:
    # The type matters because True == 1 and 12.0 == 12.
    return type(value) is type(allowed[0]) and value in allowed


def check_engine(engine: object, highest: int) -> None:
    if not is_in(engine, range(highest + 1)):
        raise RulesError("bad_engine", set=highest, value=quoted(engine))


def spelt(value: Value) -> str:
    """As it is typed in a command or a rules file."""
    return str(value).lower()


def _check_among(key: str, value: object, allowed: Sequence[Value]) -> None:
    if not is_in(value, allowed):
        choices = [spelt(choice) for choice in allowed]
        raise RulesError("bad_choice", option=key, choices=choices, value=quoted(value))
