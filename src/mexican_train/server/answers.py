"""Turning a table into the answer to a request."""

import time
from collections.abc import Callable, Sequence

from fastapi import Response
from pydantic_core import to_json

from mexican_train.store.events import Event
from mexican_train.tables.hall import Hall
from mexican_train.tables.table import Table
from mexican_train.tables.views import private_view, public_view

# Every seat's view has the same address, so a proxy that kept one would show that hand to all.
_PRIVATE = {"Cache-Control": "no-store"}


class _RecentPublicJson:
    """One change goes to every seat within moments, and most of what they get is the same."""

    def __init__(self) -> None:
        self._made: dict[object, bytes] = {}
        self._good_until = 0.0

    def of(self, table: Table) -> bytes:
        if (now := time.monotonic()) > self._good_until:  # the clock changes without an event
            self._made, self._good_until = {}, now + 0.1
        key = table.code, table.seq, table.presence(), table.circumstances()
        if key not in self._made:
            self._made[key] = to_json(public_view(table))
        return self._made[key]


_public = _RecentPublicJson()


def view_json(table: Table, device: str | None, seat: int | None = None) -> bytes:
    """The public and the private JSON objects, joined into one."""
    return b"%b,%b" % (_public.of(table)[:-1], to_json(private_view(table, device, seat))[1:])


def view_response(table: Table, device: str | None, seat: int | None = None) -> Response:
    if device and table.room.seats_of(device):
        table.attendance.saw(device)  # a program that polls is present too
    return Response(view_json(table, device, seat), 200, _PRIVATE, "application/json")


async def act(
    hall: Hall,
    code: str,
    device: str,
    action: Callable[[Table], Sequence[Event]],
    seat: int | None = None,
) -> Response:
    """Commit an action, and only then answer with the caller's new view."""
    async with hall.tables.change(code, action) as table:
        return view_response(table, device, seat)
