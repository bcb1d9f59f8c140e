"""What a review finds, as facts, and the same in the reader's language for showing."""

from typing import NamedTuple

from typing_extensions import TypedDict

from mexican_train.coach.reasons import paragraph
from mexican_train.game.moves import Move
from mexican_train.wording.said import Said

_MOST_NAMED = 3


class Decision(TypedDict):
    index: int  # in the round's history
    played: str
    best: str
    loss: float
    error: float
    mistake: bool
    advice: str
    reason: str


class RoundReview(TypedDict):
    round: int
    engine: int
    seat: int
    points: int | None
    lost: float
    lead: float | None  # the average rival's points less this seat's
    from_deal: float | None  # lead = from_deal - lost + from_rest
    from_rest: float | None
    deal: str
    decisions: list[Decision]
    mattered: list[int]


class Verdict(NamedTuple):
    """On one decision."""

    moves_before: int
    played: Move
    best: Move
    loss: float
    error: float
    is_mistake: bool
    advice: Said
    reasons: list[Said]

    def worded(self) -> Decision:
        return {
            "index": self.moves_before,
            "played": str(self.played),
            "best": str(self.best),
            "loss": self.loss,
            "error": self.error,
            "mistake": self.is_mistake,
            "advice": str(self.advice),
            "reason": paragraph(self.reasons),
        }


class Findings(NamedTuple):
    """On one seat's round. The last four are None until it is over."""

    round: int
    engine: int
    seat: int
    verdicts: list[Verdict]
    lost: float
    account: list[Said]
    points: int | None = None
    lead: float | None = None
    from_deal: float | None = None
    from_rest: float | None = None

    def worded(self) -> RoundReview:
        mistakes = [place for place, it in enumerate(self.verdicts) if it.is_mistake]
        mistakes.sort(key=lambda place: -self.verdicts[place].loss)
        return {
            "round": self.round,
            "engine": self.engine,
            "seat": self.seat,
            "points": self.points,
            "lost": self.lost,
            "lead": self.lead,
            "from_deal": self.from_deal,
            "from_rest": self.from_rest,
            "deal": paragraph(self.account),
            "decisions": [verdict.worded() for verdict in self.verdicts],
            "mattered": mistakes[:_MOST_NAMED],
        }
