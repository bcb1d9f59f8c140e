"""Turning a table into the answer to a request."""

import time
from collections.abc import Callable, Sequence

from fastapi import Response
from pydantic_core import to_json

from mexican_train.store.logs import Event
from mexican_train.tables.hall import Hall
from mexican_train.tables.table import Table
from mexican_train.tables.views import private_view, public_view


class _LatestPublicJson:
    """One change is sent to every seat in a row, and most of what they get is the same."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._state: object = None
        self._json = b""

    def of(self, table: Table) -> bytes:
        # Presence and the clock change without an event, so the text is good only briefly.
        state = (
            table.seq,
            [table.whereabouts(n) for n in range(len(table.room.seats))],
            time.monotonic() // 0.05,
        )
        if table is not self._table or state != self._state:
            self._table, self._state, self._json = table, state, to_json(public_view(table))
        return self._json


_public = _LatestPublicJson()


def view_json(table: Table, device: str | None, seat: int | None = None) -> bytes:
    """The public and the private JSON objects, joined into one."""
    return b"%b,%b" % (_public.of(table)[:-1], to_json(private_view(table, device, seat))[1:])


def view_response(table: Table, device: str | None, seat: int | None = None) -> Response:
    if device and table.room.seats_of(device):
        table.attendance.saw(device)  # a program that polls is present too
    return Response(view_json(table, device, seat), media_type="application/json")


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
