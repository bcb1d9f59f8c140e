"""What a notice says. It is made of names, the round and the totals, so it can hold no tile."""

from mexican_train.table.calls import awaited_seat
from mexican_train.table.model import Table
from mexican_train.wording.catalogue import Listed, _, ngettext


def title_and_body(table: Table, device: str, reason: str) -> tuple[str, str] | None:
    """None if it is no longer true."""
    setup = table.setup
    seat = table.speaker(device) if reason == "result" else awaited_seat(table, device)
    if seat is None:
        return None
    others = Listed(name for number, name in enumerate(setup.names) if number != seat)
    if reason == "result":
        return _result(table, seat), _("Your match with {names} is over.", names=others)
    facts = {"round": table.position + 1, "rounds": len(table.rules.engines)}
    where = _("With {names}, in round {round} of {rounds}.", names=others, **facts)
    if reason == "reminder":
        return _("Move soon, or a bot will move for you"), where
    if reason == "nudge":
        return _nudge(table, seat), where
    if setup.seats[seat].guest_on == device:
        return _("It's {name}'s turn", name=setup.names[seat]), where
    return _("It's your turn"), where


def _nudge(table: Table, seat: int) -> str:
    latest = next((line.facts for line in reversed(table.chat) if seat in line.nudged), {})
    if name := latest.get("name"):
        return _("{name} is waiting for you", name=name)
    return _("The table is waiting for you")


def _result(table: Table, seat: int) -> str:
    winners = table.outcome.winners
    points, names = table.totals[winners[0]], Listed(table.setup.names[it] for it in winners)
    if len(winners) > 1:
        return ngettext(
            "{names} shared the win with {count} point",
            "{names} shared the win with {count} points",
            points,
            names=names,
        )
    if winners == [seat]:
        return ngettext("You won with {count} point", "You won with {count} points", points)
    return ngettext(
        "{names} won with {count} point", "{names} won with {count} points", points, names=names
    )
