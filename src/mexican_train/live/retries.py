"""A past decision with the coach's price on each choice, and how a fresh one compares."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from mexican_train.coach.differences import explain
from mexican_train.coach.findings import Findings
from mexican_train.coach.reasons import advice, paragraph, reasons
from mexican_train.game.errors import NotNow
from mexican_train.game.match import deal_round
from mexican_train.game.round import Round
from mexican_train.table.model import Table
from mexican_train.table.occasions import Priced, Retry, Source

Standing: TypeAlias = Literal["best", "close", "worse"]


class Comparison(TypedDict):
    """The losses are in points, to the best move. `advice` and `reason` are about that move."""

    standing: Standing
    loss: float
    is_same: bool
    loss_before: float
    points_before: int | None
    advice: str
    reason: str
    source: Source | None


def decision_in(states: Iterable[Table], number: int, index: int) -> tuple[Table, Round]:
    """The table before move `index` of round `number`, and that round as far as it went."""
    then, whole = None, None
    for table in states:
        if table.game is not None and table.position == number - 1:
            whole = table.game
            if len(table.played) == index:
                then = table  # the last such, as a move may have been taken back
    if not (then and then.game and whole) or len(whole.history) <= index:
        raise NotNow("no_such_decision")
    if len(then.game.legal_moves) < 2:
        raise NotNow("no_such_decision")
    return then, whole


def priced(found: Findings, index: int) -> list[Priced]:
    """Every choice at that decision, the best first, as the review has them."""
    verdict = next(it for it in found.verdicts if it.moves_before == index)
    options = [Priced(verdict.best, 0.0, is_right=True)]
    if verdict.played != verdict.best:
        options.append(Priced(verdict.played, verdict.loss, is_right=not verdict.is_mistake))
    return options + [Priced(it.move, it.loss, it.is_close) for it in verdict.others]


def comparison(table: Table) -> Comparison:
    retry, names = table.setup.occasion, table.setup.names
    if not isinstance(retry, Retry) or table.game is None:
        raise NotNow("not_a_retry")
    if retry.chosen is None:
        raise NotNow("choose_first")
    then = deal_round(table.rules, names, 0, retry.deck)
    for action in table.game.history[: retry.index]:
        then.play(action.move)
    view, best, chosen = then.view(then.turn), retry.options[0].move, retry.price(retry.chosen)
    if chosen.move == best:
        said = reasons(best, view, names)
    else:
        _, said = explain(best, chosen.move, view, names, is_close=chosen.is_right)
    return {
        "standing": "best" if chosen.move == best else "close" if chosen.is_right else "worse",
        "loss": chosen.loss,
        "is_same": chosen.move == retry.before,
        "loss_before": retry.price(retry.before).loss,
        "points_before": retry.points_before,
        "advice": str(advice(best, view, names)),
        "reason": paragraph(said),
        "source": retry.source,
    }
