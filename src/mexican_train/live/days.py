"""Calendar days, which differ around the world, and runs of them."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta

_CLOCKS = (timedelta(hours=-12), timedelta(hours=14))  # the furthest from UTC
_DAY = timedelta(days=1)


def is_today_somewhere(day: date, at: float) -> bool:
    earliest, latest = ((datetime.fromtimestamp(at, UTC) + ahead).date() for ahead in _CLOCKS)
    return earliest <= day <= latest


def streak(finished: Collection[date], today: date) -> int:
    """Days in a row. Until today is over, not having played it breaks nothing."""
    day, count = today if today in finished else today - _DAY, 0
    while day in finished:
        day, count = day - _DAY, count + 1
    return count
