"""What each watched table last showed of the things that change without any event."""

from collections.abc import Callable
from typing import NamedTuple

from mexican_train.store.followers import Followers
from mexican_train.table.model import Table
from mexican_train.table.presence import Moment, next_change
from mexican_train.table.views import circumstances


class _Shown(NamedTuple):
    table: Table
    moment: Moment
    holds_until: float = 0.0  # unless presence or the expert changes; 0 if not worked out yet


class Audience:
    def __init__(self, followers: Followers[Table], now: Callable[[str], Moment]) -> None:
        self._followers, self._now = followers, now
        self._shown: dict[str, _Shown] = {}

    def note_shown(self, table: Table) -> None:
        self._shown[table.code] = _Shown(table, self._now(table.code))

    def show_if_outdated(self, code: str) -> None:
        if code not in self._followers:
            self._shown.pop(code, None)
        if code not in self._shown:
            return
        (table, then, holds_until), now = self._shown[code], self._now(code)
        if now.at < holds_until and now.is_like(then):
            return
        self._shown[code] = _Shown(table, now, next_change(table, now))
        if circumstances(table, now) != circumstances(table, then):
            self._followers.show(code, table)

    def show_all_outdated(self) -> None:
        for code in list(self._shown):
            self.show_if_outdated(code)
