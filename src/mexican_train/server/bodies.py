"""The JSON that the API takes and gives, apart from views."""

from typing import Literal

from pydantic import BaseModel, Field

from mexican_train.table.commands import lobby
from mexican_train.table.events import Reaction
from mexican_train.table.setup import Days, Marker, Pace


class Settings(BaseModel):
    """How a table is set up. What is left out stays as it is."""

    rules: dict[str, object] | None = Field(None, examples=[{"preset": "classic"}])
    pace: Pace | None = None
    help: bool | None = None
    clock: int | None = Field(None, ge=0, le=3600, description="Seconds for a move; 0 for none.")
    own_time: bool | None = Field(None, description="A match over days.")
    days_per_move: Days | None = Field(None, description="Over days. Null lifts the limit.")
    starts_with: int | None = Field(
        None, ge=2, le=8, description="Over days: deal once so many sit. Null waits for the host."
    )

    def settings(self) -> lobby.Settings:
        given = self.model_fields_set
        return lobby.Settings(
            *(self.rules, self.pace, self.help, self.clock, self.own_time),
            days_per_move=(self.days_per_move or 0) if "days_per_move" in given else None,
            starts_with=(self.starts_with or 0) if "starts_with" in given else None,
        )


class SeatChanges(BaseModel):
    """A player's own choices. What is left out stays as it is."""

    name: str | None = None
    marker: Marker | None = None
    auto_forced: bool | None = None

    def player(self) -> lobby.Choices:
        return lobby.Choices(self.name, self.marker, self.auto_forced)


class Joining(SeatChanges):
    name: str = Field(examples=["North"])


class NewTable(Joining, Settings):
    bots: list[str] | None = Field(None, max_length=8, examples=[["chain"]])


class NewBot(BaseModel):
    level: str = Field(examples=["chain"])


class StandIn(BaseModel):
    wanted: bool


class ForSeat(BaseModel):
    seat: int | None = Field(None, description="Needed only if the caller holds several.")


class AtVersion(ForSeat):
    version: int


class NewMove(AtVersion):
    move: str = Field(examples=["5-12@0", "draw", "pass"])


class NewArrangement(ForSeat):
    round: int
    chains: list[list[str]]
    spares: list[str]


class NewOrder(ForSeat):
    """What is left out stays as it is."""

    round: int
    planned_train: bool | None = None
    only_move: bool | None = None


class PlanRequest(ForSeat):
    by: Literal["tiles", "pips", "points"] = "tiles"
    keep_plan: bool = False


class NewPlace(BaseModel):
    to: int


class HandOver(BaseModel):
    to: Literal["bot", "latecomer"]


class Admission(BaseModel):
    request: str = Field(description="An `id` from the view's `requests`.")


class Asking(BaseModel):
    name: str


class Dismissal(BaseModel):
    dismissed: bool = True


class NewHost(BaseModel):
    seat: int
    player: str | None = Field(None, description="Their `id`, which makes it safe to repeat.")


class LinkRequest(BaseModel):
    share: bool = Field(False, description="Keep your own seat on this device too.")


class Claim(BaseModel):
    secret: str


class Link(Claim):
    """The secret follows a `#` in `url`, so it reaches no log. `qr` is an SVG of the same."""

    url: str
    qr: str


class LinkedSeat(BaseModel):
    seat: int
    name: str


class Remark(ForSeat):
    text: str
    name: str | None = Field(None, description="A spectator's.")


class NewReaction(BaseModel):
    reaction: Reaction


class Pause(BaseModel):
    paused: bool


class Seated(BaseModel):
    code: str
    token: str
    seat: int | None


class Opened(BaseModel):
    code: str


class Problem(BaseModel):
    """`code` stays the same when the wording of `detail` changes."""

    code: str
    detail: str
