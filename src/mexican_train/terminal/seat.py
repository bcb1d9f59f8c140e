"""A place at a table, here or on a server. The screens know nothing else of the game."""

from abc import ABC, abstractmethod
from threading import Event
from typing import TYPE_CHECKING

from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.rules import Rules
from mexican_train.planner.goals import points_are_pips
from mexican_train.table.view_shapes import TableView
from mexican_train.wording.catalogue import _

if TYPE_CHECKING:
    from mexican_train.coach.hints import Hint


class Seat(ABC):
    """`view` and `trouble` are replaced from other threads. Any action may block, or refuse."""

    view: TableView

    def __init__(self) -> None:
        self.trouble = ""
        self.has_stopped = False  # for good; `trouble` says why
        self.plan_by = "tiles"
        self._closed = Event()

    @abstractmethod
    def move(self, move: str, version: int) -> None:
        """Make a move that was chosen while looking at `version`."""

    @abstractmethod
    def take_back(self, version: int) -> None:
        """Take back the tile that was just laid."""

    @abstractmethod
    def go_on(self) -> None:
        """Ask for the next round, or take the seat back from a bot."""

    @abstractmethod
    def hint(self) -> "Hint":
        """The expert's `move`, with its `advice` and `reason`."""

    @abstractmethod
    def plan(self) -> None:
        """Arrange the best chain by `plan_by`."""

    @abstractmethod
    def lay_chain(self, version: int) -> None:
        """Make all the moves of the view's `planned_opening`."""

    @abstractmethod
    def farewell(self) -> str:
        """How to come back."""

    def switch_plan(self) -> str:
        weight = "pips" if points_are_pips(Rules.from_dict(self.view["rules"])) else "points"
        self.plan_by = weight if self.plan_by == "tiles" else "tiles"
        self.plan()
        if self.plan_by == "points":
            return _("Your chain is planned for the most points.")
        if self.plan_by == "pips":
            return _("Your chain is planned for the most pips.")
        return _("Your chain is planned for the most tiles.")

    def hurry(self) -> None:  # noqa: B027
        """Give up the time left for a take-back, where that is up to this seat."""

    def say(self, text: str) -> None:
        raise MexicanTrainError(_("there are only bots to talk to here"))

    def close(self) -> None:
        self._closed.set()

    def _stop(self, reason: str) -> None:
        self.trouble, self.has_stopped = reason, True


def has_stand_in(view: TableView) -> bool:
    seat = view["seat"]
    return seat is not None and view["status"] != "finished" and bool(view["players"][seat]["bot"])


def can_go_on(view: TableView) -> bool:
    """Whether the table is waiting for this seat's word."""
    if has_stand_in(view):
        return True
    if view["status"] == "lobby":
        return view["is_host"] and not view["cannot_start"]
    return view["status"] == "round_over" and view["seat"] in view["awaited"]
