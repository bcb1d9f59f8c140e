"""The WebSocket that pushes a caller's view after every change."""

from fastapi import APIRouter, WebSocket

from mexican_train.server.answers import view_json
from mexican_train.server.callers import Anyone, Code, Tables, TheNotifier
from mexican_train.server.sockets import Outbox
from mexican_train.table.model import Table

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(
    socket: WebSocket,
    code: Code,
    device: Anyone,
    tables: Tables,
    notifier: TheNotifier,
    seat: int | None = None,
    screen: bool = False,
) -> None:
    if screen:
        device = None  # a shared screen gets no hand, whatever seats its cookie holds
    look = notifier.looking.look(code, device or "", is_program="origin" not in socket.headers)
    outbox = Outbox(socket, look.heard)

    def push(table: Table) -> None:
        is_held = seat is not None and seat in table.setup.seats_of(device)
        outbox.put(view_json(table, device, tables.now(code), seat if is_held else None).decode())
        look.sent(table.seq)

    with notifier.looking.through(look):
        await outbox.serve(tables.watch(code, device, push))
