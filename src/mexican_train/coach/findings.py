"""What a review finds, as facts, and the same in the reader's language for showing."""

from typing import Any, NamedTuple

from typing_extensions import TypedDict

from mexican_train.coach.kinds import Kind
from mexican_train.coach.reasons import paragraph
from mexican_train.game.moves import Move
from mexican_train.game.tiles import Tile
from mexican_train.wording.said import Said

_MOST_NAMED = 3


class Alternative(TypedDict):
    move: str
    loss: float
    close: bool


class Decision(TypedDict):
    index: int  # in the round's history
    played: str
    best: str
    loss: float
    error: float
    mistake: bool
    advice: str
    reason: str
    kind: Kind | None
    played_chain: list[str]
    best_chain: list[str]
    others: list[Alternative]
    tempting: str | None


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


class Option(NamedTuple):
    """A move that could have been made, and what it loses to the best one."""

    move: Move
    loss: float
    is_close: bool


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
    kind: Kind | None = None  # of a mistake
    played_chain: tuple[Tile, ...] = ()  # what each move keeps for the mover's own train
    best_chain: tuple[Tile, ...] = ()
    others: tuple[Option, ...] = ()  # neither played nor best, cheapest first
    tempting: Move | None = None  # the natural mistake, if the best move was found in spite of it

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
            "kind": self.kind,
            "played_chain": list(map(str, self.played_chain)),
            "best_chain": list(map(str, self.best_chain)),
            "others": [
                {"move": str(it.move), "loss": it.loss, "close": it.is_close} for it in self.others
            ],
            "tempting": None if self.tempting is None else str(self.tempting),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Verdict":
        return cls(**data)._replace(
            played=Move.parse(data["played"]),
            best=Move.parse(data["best"]),
            advice=_said(data["advice"]),
            reasons=list(map(_said, data["reasons"])),
            played_chain=tuple(map(Tile.parse, data["played_chain"])),
            best_chain=tuple(map(Tile.parse, data["best_chain"])),
            others=tuple(Option(**it | {"move": Move.parse(it["move"])}) for it in data["others"]),
            tempting=data["tempting"] and Move.parse(data["tempting"]),
        )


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

    def to_json(self) -> dict[str, Any]:
        """Codes and facts, in no language, that `json.dumps` takes."""
        return dict(_plain(self))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Findings":
        return cls(**data)._replace(
            verdicts=list(map(Verdict.from_json, data["verdicts"])),
            account=list(map(_said, data["account"])),
        )


def _plain(value: object) -> Any:
    if isinstance(value, Move | Tile):
        return str(value)
    if isinstance(value, Said):
        return {"code": value.code, "facts": _plain(value.facts)}
    if isinstance(value, Findings | Verdict | Option):
        value = value._asdict()
    if isinstance(value, dict):
        return {name: _plain(part) for name, part in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def _said(data: dict[str, Any]) -> Said:
    facts = {name: _said(it) if isinstance(it, dict) else it for name, it in data["facts"].items()}
    return Said(data["code"], **facts)
