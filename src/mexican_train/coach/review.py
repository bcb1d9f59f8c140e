"""One seat's round, with each decision rated by what could be known at the time."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from mexican_train import fast
from mexican_train.coach.voice import YOU, Voice
from mexican_train.coach.words import advice, counted, reason
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.view import View

if TYPE_CHECKING:
    from mexican_train.coach.rating import Rating

_ROLLOUTS = 80_000  # for the round
_TO_CHOOSE = 3000  # the most for finding one decision's best move
_FOR_THE_DEAL = 4000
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


def review_round(
    match: Match,
    number: int,
    seat: int,
    seed: int = 0,
    on_decision: Callable[[], None] | None = None,
    *,
    named: bool = False,
) -> RoundReview:
    """Round `number`, counted from 0. `on_decision` is called `count_decisions` times.

    The sentences call the seat's player "you", or if `named` by their name.
    """
    if number not in range(len(match.rounds)):
        raise MexicanTrainError(f"this match has no round {quoted(number + 1)}")
    if seat not in range(len(match.players)):
        raise MexicanTrainError(f"there is no seat {quoted(seat)} in this match")
    fast.require("coach")
    from mexican_train.coach.rating import Rating, refine

    game, seeds = match.rounds[number], Random(seed)
    choices = list(_choices(game, seat))
    to_choose = min(_TO_CHOOSE, _ROLLOUTS // 2 // max(1, len(choices)))
    ratings = []
    for view, move in choices:
        ratings.append(Rating(view, move, seeds.getrandbits(64), to_choose))
        if on_decision:
            on_decision()
    refine(ratings, _ROLLOUTS)

    voice = Voice.about(match.players[seat]) if named else YOU
    decisions = [_decision(rating, match.players, voice) for rating in ratings]
    mistakes = [index for index, decision in enumerate(decisions) if decision["mistake"]]
    review: RoundReview = {
        "round": number + 1,
        "engine": game.engine,
        "seat": seat,
        "points": None,
        "lost": round(sum((decision["loss"] for decision in decisions), 0.0), 2),
        "lead": None,
        "from_deal": None,
        "from_rest": None,
        "deal": "The deal is judged once the round is over.",
        "decisions": decisions,
        "mattered": sorted(mistakes, key=lambda index: -decisions[index]["loss"])[:_MOST_NAMED],
    }
    if (scores := game.scores) is not None:
        lead = (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]
        from_deal = _worth_of_deal(game, seat, seeds)
        review["points"], review["lead"] = scores[seat], round(lead, 2)
        review["from_deal"] = round(from_deal, 2)
        review["from_rest"] = round(lead - from_deal + review["lost"], 2)
        review["deal"] = _account(lead, from_deal, review["lost"], len(scores), voice)
    return review


def count_decisions(game: Round, seat: int) -> int:
    return sum(1 for _ in _choices(game, seat))


def _replayed(game: Round) -> Iterator[tuple[Round, int, Move]]:
    """The round as it stood before each move, with the mover and the move."""
    then = Round(game.rules, game.names, game.engine, game.lead, game.deck)
    for seat, move in game.history:
        yield then, seat, move
        then.play(move)


def _choices(game: Round, seat: int) -> Iterator[tuple[View, Move]]:
    for then, mover, move in _replayed(game):
        if mover == seat and len(then.legal_moves) > 1:
            yield then.view(seat), move


def _decision(rating: "Rating", names: Sequence[str], voice: Voice) -> Decision:
    view, played, loss = rating.view, rating.played, round(rating.loss, 2)
    best = rating.rival if loss else played
    return {
        "index": len(view.history),
        "played": str(played),
        "best": str(best),
        "loss": loss,
        "error": round(rating.error, 2),
        "mistake": rating.is_mistake,
        "advice": advice(best, view, names, voice),
        "reason": reason(best, view, names, played if rating.is_mistake else None, voice),
    }


def _worth_of_deal(game: Round, seat: int, seeds: Random) -> float:
    """The seat's prospects on its first turn, beside the whole table's on theirs.

    Rollouts flatter whichever seat they are for, and the comparison takes that out.
    """
    from mexican_train.coach.rating import prospects

    leads: dict[int, float] = {}
    for then, mover, _ in _replayed(game):
        if mover not in leads:
            rollouts = _FOR_THE_DEAL // len(game.names)
            leads[mover] = prospects(then.view(mover), seeds.getrandbits(64), rollouts)
    return leads[seat] - fmean(leads.values()) if seat in leads else 0.0


def _account(lead: float, from_deal: float, lost: float, players: int, voice: Voice) -> str:
    ahead, deal, cost = round(lead), round(from_deal), round(lost)
    rest = ahead - deal + cost  # from the rounded figures, so that they add up
    rival = f"{voice.their} {'rival' if players == 2 else 'average rival'}"
    gap = f"{counted(abs(ahead), 'point')} {'ahead of' if ahead > 0 else 'behind'}"
    return (
        f"{voice.opening_you} finished {gap if ahead else 'level with'} {rival}. "
        f"The deal {_effect(deal, voice.you)}, "
        f"{voice.their} decisions cost {f'about {cost}' if cost else 'next to nothing'}, "
        f"and the draws and the others' play {_effect(rest, voice.them)}."
    )


def _effect(points: int, whom: str) -> str:
    if not points:
        return "made no difference"
    return f"{'gave' if points > 0 else 'cost'} {whom} about {abs(points)}"
