"""The WebSocket that pushes a caller's view after every change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from mexican_train.game.errors import MexicanTrainError
from mexican_train.server.answers import view_json
from mexican_train.server.callers import Anyone, Code, TheHall
from mexican_train.server.problems import status_of
from mexican_train.tables.table import Table

# A reader this far behind loses its oldest views; each view is whole, so it loses no state.
_BACKLOG = 64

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
    outbox: asyncio.Queue[str] = asyncio.Queue(_BACKLOG)

    def push(table: Table) -> None:
        if outbox.full():
            outbox.get_nowait()
        named = seat if seat in table.room.seats_of(device) else None
        outbox.put_nowait(view_json(table, device, named).decode())

    await socket.accept()
    try:
        async with hall.watch(code, device, push):
            await _deliver(socket, outbox)
    except MexicanTrainError as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(4000 + status_of(error), str(error)[:100])


async def _deliver(socket: WebSocket, outbox: asyncio.Queue[str]) -> None:
    """Send what arrives in `outbox` until the other side leaves."""

    async def send() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(await outbox.get())

    sender = asyncio.create_task(send())
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sender.cancel()
