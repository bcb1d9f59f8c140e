"""One seat's match: luck against play in each round, and its biggest moments."""

from collections.abc import Iterator, Sequence
from typing import Literal

from typing_extensions import TypedDict

from mexican_train.coach.findings import Decision, Findings
from mexican_train.coach.reasons import paragraph

_MOMENTS = 3


class RoundAccount(TypedDict):
    """In whole points, against the average rival: `lead` is `luck` less `lost`."""

    round: int
    lead: int
    luck: int
    lost: int
    account: str


class BigMoment(TypedDict):
    """What a mistake cost, a hard move saved, or a round's luck gave or took."""

    kind: Literal["mistake", "hard_move", "good_luck", "bad_luck"]
    round: int
    points: int
    decision: Decision | None


class MatchReview(TypedDict):
    """Of the finished rounds. Ask again while any are `waiting`."""

    rounds: list[RoundAccount]
    moments: list[BigMoment]
    waiting: int


def review_match(reviewed: Sequence[Findings], waiting: int) -> MatchReview:
    """Decisions come before luck among the moments, since they are what can be learnt from."""
    rounds = list(map(_account, reviewed))
    decisions = [moment for found in reviewed for moment in _decisions(found)]
    swings = [_swing(account) for account in rounds if account["luck"]]
    moments = sorted(decisions + swings, key=lambda it: (not it["decision"], -it["points"]))
    return {"rounds": rounds, "moments": moments[:_MOMENTS], "waiting": waiting}


def _account(found: Findings) -> RoundAccount:
    assert found.lead is not None
    lead, lost = round(found.lead), round(found.lost)
    words = paragraph(found.account)
    return {"round": found.round, "lead": lead, "luck": lead + lost, "lost": lost, "account": words}


def _decisions(found: Findings) -> Iterator[BigMoment]:
    for it in found.verdicts:
        trap = next((other for other in it.others if other.move == it.tempting), None)
        if it.is_mistake or trap:
            yield {
                "kind": "hard_move" if trap else "mistake",
                "round": found.round,
                "points": round((trap or it).loss),
                "decision": it.worded(),
            }


def _swing(account: RoundAccount) -> BigMoment:
    return {
        "kind": "good_luck" if account["luck"] > 0 else "bad_luck",
        "round": account["round"],
        "points": abs(account["luck"]),
        "decision": None,
    }
