"""A score sheet, and scores as people type them."""

import re
import unicodedata
from dataclasses import dataclass, field

from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.rules import Rules
from mexican_train.game.winning import Outcome, outcome
from mexican_train.wording.said import Said

MAX_PLAYERS = 16
MAX_ROUNDS = 100
MAX_SCORE = 9999

_LONGEST_SUM = 500
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_WHOLE = r"[0-9]+(?:[.,]0{1,2})?"


@dataclass(frozen=True)
class Sheet:
    """`scores` is by round, then player. A round not yet played is all None."""

    players: list[str]
    engines: list[int | None]
    scores: list[list[int | None]]
    notices: list[Said] = field(default_factory=list)
    away: frozenset[tuple[int, int]] = frozenset()  # the round and player of each absence
    rules: Rules | None = None  # only our own sheets say

    @property
    def leavers(self) -> list[int]:
        return sorted(n for position, n in self.away if position == len(self.scores) - 1)

    @property
    def rounds_played(self) -> int:
        return sum(any(points is not None for points in row) for row in self.scores)

    @property
    def totals(self) -> list[int]:
        return [sum(row[n] or 0 for row in self.scores) for n in range(len(self.players))]

    @property
    def outcome(self) -> Outcome:
        """Who leads, of those who stayed. Nobody, until a round is played."""
        played = [[points or 0 for points in row] for row in self.scores if set(row) != {None}]
        stayed = [n for n in range(len(self.players)) if n not in self.leavers]
        return outcome(self.rules or Rules(), played, stayed)

    @property
    def winners(self) -> list[int]:
        return self.outcome.winners

    @property
    def tie_settled(self) -> Said | None:
        """How a tie-break chose the winners, if one did."""
        winners, tie_break = self.outcome
        names = [self.players[n] for n in winners]
        if tie_break == "most_outs":
            return Said("tie_to_most_outs", names=names)
        return Said("tie_to_lowest_round", names=names) if tie_break else None


def plain(text: str) -> str:
    """`text` with ordinary digits, dashes and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def quote(text: str) -> str:
    return f'"{text[:30]}..."' if len(text) > 30 else f'"{text}"'


def add_up(text: str, limit: int = MAX_SCORE) -> int:
    """A score, or a sum such as 12+7+20."""
    if len(text) > _LONGEST_SUM:
        raise MexicanTrainError("score_too_long", text=quote(text))
    typed = re.sub(r" ?([-+=]) ?", r"\1", plain(text))
    if re.fullmatch(r"[0-9]+(-[0-9]+){2}", typed):
        raise MexicanTrainError("score_is_date", text=quote(text))
    dashes = re.findall(r"([0-9]+)-([0-9]+)", typed)
    if dashes and typed[0] != "=" and (dashes[1:] or "+" not in typed[1:]):
        first, second = dashes[0]
        raise MexicanTrainError("score_has_dash", text=quote(text), first=first, second=second)
    typed = re.sub(rf"^\(({_WHOLE})\)$", r"-\1", typed.removeprefix("=")).replace("+-", "-")
    if not re.fullmatch(rf"[-+]?{_WHOLE}([-+]{_WHOLE})*", typed):
        raise MexicanTrainError("not_a_score", text=quote(text))
    total = sum(int(term) for term in re.findall(r"([-+]?[0-9]+)(?:[.,]0+)?", typed))
    if abs(total) > limit:
        raise MexicanTrainError("score_too_large", text=quote(text), most=limit)
    return total
