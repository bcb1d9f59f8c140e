"""Which commands still go through at a table or pad that has stored all it may."""

from mexican_train.scorepad import commands as pads
from mexican_train.scorepad.model import Pad
from mexican_train.store.space import Need
from mexican_train.table.commands import Command, automatic, hand, handover, joining, links, lobby
from mexican_train.table.commands.orders import LeaveOrder
from mexican_train.table.commands.play import End, Play, Ready, Start
from mexican_train.table.model import Table

_PLAY = (
    *(Play, Start, Ready, End, automatic.CarryOut, hand.LayChain, hand.NoteHint),
    # Only a repair undoes this one, so it can't be repeated once those are refused.
    *(handover.HandToBot, lobby.PointToRematch),
)
_REPAIRS = (
    *(handover.GiveBack, handover.MakeHost, handover.OfferSeat, handover.Remove, handover.Dismiss),
    *(joining.Join, joining.Admit, links.MakeLink, links.Claim, lobby.AddBot, lobby.Configure),
    *(automatic.PauseClock, automatic.StandInForExpert),
)
_PAD_REPAIRS = (pads.ChangePlayer, pads.AddPlayer, pads.RemovePlayer, pads.PutBack, pads.End)


def at_table(table: Table, command: Command) -> Need:
    if isinstance(command, _PLAY):
        return Need.PLAY
    # Someone has to be able to put a bot in the seat of a host who has gone.
    if isinstance(command, handover.MakeHost) and not table.setup.is_host(command.device):
        return Need.RESCUE
    if isinstance(command, LeaveOrder) and not (command.planned_train or command.only_move):
        return Need.PLAY  # an order can always be stopped, and only once
    return Need.REPAIR if isinstance(command, _REPAIRS) else Need.EXTRA


def on_pad(pad: Pad, command: pads.Command) -> Need:
    if isinstance(command, pads.Enter):
        is_new = (command.round - 1, command.player) not in pad.entries
        return Need.PLAY if is_new and (command.hand or command.score.strip()) else Need.REPAIR
    # Neither can be repeated once repairs are refused.
    if isinstance(command, pads.PointToNext) or (
        isinstance(command, pads.End) and command.is_ended
    ):
        return Need.PLAY
    return Need.REPAIR if isinstance(command, _PAD_REPAIRS) else Need.EXTRA
