"""The WebSocket that pushes a caller's view after every change."""

from fastapi import APIRouter, WebSocket

from mexican_train.server.answers import view_json
from mexican_train.server.callers import Anyone, Code, TheHall
from mexican_train.server.sockets import Outbox
from mexican_train.tables.table import Table

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(
    socket: WebSocket,
    code: Code,
    device: Anyone,
    hall: TheHall,
    seat: int | None = None,
    screen: bool = False,
) -> None:
    if screen:
        device = None  # a shared screen gets no hand, whatever seats its cookie holds
    outbox = Outbox(socket)

    def push(table: Table) -> None:
        is_held = seat is not None and seat in table.room.seats_of(device)
        outbox.put(view_json(table, device, seat if is_held else None).decode())

    await outbox.serve(hall.watch(code, device, push))
