"""What a caller is told about a pad."""

from typing_extensions import TypedDict

from mexican_train.game.rules import WrittenRules
from mexican_train.game.tiles import full_set
from mexican_train.game.winning import TieBreak
from mexican_train.scorepad.events import Hand
from mexican_train.scorepad.model import Change, Pad


class PadPlayer(TypedDict):
    """One who `is_removed` has no scores, and is listed so that the others keep their numbers."""

    name: str
    total: int
    has_left: bool
    is_claimed: bool
    is_removed: bool


class PadHand(TypedDict):
    tiles: list[str]
    plus: int


class PadRound(TypedDict):
    """`counted` is `entered` with an average for anyone `absent`, and 0 for the `zeroed`.

    They held the cheapest hand of a stalemate. `entered`, `counted` and `hands` are by player.
    """

    engine: int | None
    entered: list[int | None]
    counted: list[int | None]
    absent: list[int]
    missing: list[int]
    zeroed: list[int]
    hands: list[PadHand | None]


class Undoable(TypedDict):
    id: str
    round: int
    player: int


class PadView(TypedDict):
    """`round` is the one to score now, from 1; null after the last.

    `costs` is what each tile scores by the `rules`, for adding up a hand without a connection.
    A game that `ended_early` has only the `rounds` that were begun. `next_pad` is the code of the
    one that these people played next.
    """

    code: str
    revision: int
    players: list[PadPlayer]
    rounds: list[PadRound]
    round: int | None
    winners: list[int]
    tie_break: TieBreak | None
    ended_early: bool
    next_pad: str | None
    zeroes_stalemates: bool
    others_may_enter: bool
    is_keeper: bool
    player: int | None
    undo: Undoable | None
    redo: Undoable | None
    rules: WrittenRules
    costs: dict[str, int]


def pad_view(pad: Pad, device: str | None) -> PadView:
    setup, totals, begun, current = pad.setup, pad.totals, pad.rounds_begun, pad.current
    rounds: list[PadRound] = [
        {
            "engine": engine,
            "entered": pad.entered(position),
            "counted": pad.counted(position),
            "absent": [n for n, player in enumerate(setup.players) if not player.plays(position)],
            "missing": pad.missing(position) if position < begun else [],
            "zeroed": pad.zeroed(position),
            "hands": [
                {"tiles": list(it.tiles), "plus": it.plus} if isinstance(it, Hand) else None
                for it in pad.written(position)
            ],
        }
        for position, engine in enumerate(pad.engines)
    ]
    rules, outcome, leavers = pad.rules, pad.outcome, pad.leavers
    return {
        "code": pad.code,
        "revision": pad.seq,
        "players": [
            {
                "name": player.name,
                "total": total,
                "has_left": n in leavers,
                "is_claimed": player.device is not None,
                "is_removed": player.is_removed,
            }
            for n, (player, total) in enumerate(zip(setup.players, totals, strict=True))
        ],
        "rounds": rounds,
        "round": None if current is None else current + 1,
        "winners": outcome.winners,
        "tie_break": outcome.tie_break,
        "ended_early": setup.ended_early,
        "next_pad": setup.next_pad,
        "zeroes_stalemates": pad.zeroes_stalemates,
        "others_may_enter": setup.others_may_enter,
        "is_keeper": device == setup.keeper,
        "player": pad.player_of(device),
        "undo": _named(pad.undoable_by(device)),
        "redo": _named(pad.redoable_by(device)),
        "rules": rules.to_dict() | {"engines": list(setup.engines)},
        "costs": {str(tile): rules.cost(tile) for tile in full_set(rules.set)},
    }


def _named(change: Change | None) -> Undoable | None:
    if change is None:
        return None
    return {"id": change.id, "round": change.cell[0] + 1, "player": change.cell[1]}
