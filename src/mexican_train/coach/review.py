"""One seat's round, with each decision rated by what could be known at the time."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from mexican_train import fast
from mexican_train.bots.chain import ChainBot
from mexican_train.coach.account import account
from mexican_train.coach.differences import explain
from mexican_train.coach.findings import Findings, Verdict
from mexican_train.coach.position import chain_kept
from mexican_train.coach.reasons import advice
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.view import View
from mexican_train.wording.said import Said

if TYPE_CHECKING:
    from mexican_train.coach.rating import Rating

_ROLLOUTS = 80_000  # for the round
_TO_CHOOSE = 3000  # the most for finding one decision's best move
_FOR_THE_DEAL = 4000
_FOR_THE_OTHERS = 16_000  # for the round: the moves that were neither played nor best


def review_round(
    match: Match,
    number: int,
    seat: int,
    seed: int = 0,
    on_decision: Callable[[], None] | None = None,
    *,
    named: bool = False,
) -> Findings:
    """Round `number`, counted from 0. `on_decision` is called `count_decisions` times.

    The sentences call the seat's player "you", or if `named` by their name.
    """
    if number not in range(len(match.rounds)):
        raise MexicanTrainError("review_lacks_round", round=quoted(number + 1))
    if seat not in range(len(match.players)):
        raise MexicanTrainError("review_lacks_seat", seat=quoted(seat))
    return review_game(match.rounds[number], number, seat, named, seed, on_decision)


def review_game(
    game: Round,
    number: int,
    seat: int,
    named: bool,
    seed: int = 0,
    on_decision: Callable[[], None] | None = None,
) -> Findings:
    """The same, without the rest of the match."""
    fast.require("coach")
    from mexican_train.coach.rating import Rating, refine

    seeds = Random(seed)
    choices = list(_choices(game, seat))
    to_choose = min(_TO_CHOOSE, _ROLLOUTS // 2 // max(1, len(choices)))
    ratings = []
    for view, move in choices:
        ratings.append(Rating(view, move, seeds.getrandbits(64), to_choose))
        if on_decision:
            on_decision()
    refine(ratings, _ROLLOUTS)

    name = game.names[seat] if named else None
    verdicts = [_verdict(it, game.names, name, seed, len(ratings)) for it in ratings]
    lost = round(sum((verdict.loss for verdict in verdicts), 0.0), 2)
    found = Findings(number + 1, game.engine, seat, verdicts, lost, [Said("deal_not_judged")])
    if (scores := game.scores) is None:
        return found
    lead = (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]
    from_deal = _worth_of_deal(game, seat, seeds)
    return found._replace(
        account=account(lead, from_deal, lost, len(scores), name),
        points=scores[seat],
        lead=round(lead, 2),
        from_deal=round(from_deal, 2),
        from_rest=round(lead - from_deal + lost, 2),
    )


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


def _verdict(
    rating: "Rating", names: Sequence[str], name: str | None, seed: int, decisions: int
) -> Verdict:
    from mexican_train.coach.rating import gaps

    view, played, loss = rating.view, rating.played, round(rating.loss, 2)
    best = rating.rival if loss else played
    unplayed = [move for move in view.legal_moves if move not in (played, best)]
    others = gaps(view, best, unplayed, seed + len(view.history), _FOR_THE_OTHERS // decisions)
    natural = ChainBot().choose(view) if played == best else None
    trap = next((gap for gap in others if gap.move == natural and gap.is_mistake), None)
    # A poorer move is set beside the best, and the best beside the likeliest one to be chosen.
    other = rating.gap if played != best else trap or others[0]
    kind, said = explain(best, other.move, view, names, name, is_close=other.is_close)
    return Verdict(
        moves_before=len(view.history),
        played=played,
        best=best,
        loss=loss,
        error=round(rating.error, 2),
        is_mistake=rating.gap.is_mistake,
        advice=advice(best, view, names, name),
        reasons=said,
        kind=kind if rating.gap.is_mistake else None,
        played_chain=chain_kept(played, view),
        best_chain=chain_kept(best, view),
        others=tuple(gap.option() for gap in others),
        tempting=trap.move if trap else None,
    )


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
