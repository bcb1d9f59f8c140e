"""How long a move may take in a match over days. Only the log counts, so no restart changes it."""

from mexican_train.table.model import Table

DAY_SECONDS = 86_400
STALLED_DAYS = 14
_WARNING_SECONDS = {1: DAY_SECONDS / 4, 3: DAY_SECONDS, 7: DAY_SECONDS}


def reminder_at(table: Table) -> float | None:
    """When the person to move is to be reminded, unless they have been."""
    days = table.setup.days_per_move
    if not days or (since := _waiting_since(table)) is None or table.reminded_at > since:
        return None
    return since + days * DAY_SECONDS - _WARNING_SECONDS[days]


def limit_at(table: Table) -> float | None:
    """When a bot moves for them. A reminder that a stopped server made late puts that off."""
    days = table.setup.days_per_move
    if not days or (since := _waiting_since(table)) is None:
        return None
    return max(since + days * DAY_SECONDS, table.reminded_at + _WARNING_SECONDS[days])


def stalled_from(table: Table) -> float | None:
    """When the others may act in place of the person to move, so that no match is stuck."""
    since = _waiting_since(table) if table.setup.own_time else None
    return None if since is None else since + STALLED_DAYS * DAY_SECONDS


def _waiting_since(table: Table) -> float | None:
    """A new limit starts the wait afresh, and so does a new person in the seat."""
    if table.turn is None or (seat := table.setup.seats[table.turn]).bot:
        return None
    afresh = min(max(table.setup.clock_reset_at, seat.active_at), table.set_up_at)
    return max(table.changed_at, afresh)
