"""Turning a table into the answer to a request."""

from collections.abc import Callable, Sequence

from fastapi import Response
from pydantic_core import to_json

from mexican_train.store.logs import Event
from mexican_train.tables.hall import Hall
from mexican_train.tables.table import Table
from mexican_train.tables.views import table_view


def view_json(table: Table, device: str | None, seat: int | None = None) -> bytes:
    return to_json(table_view(table, device, seat))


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
