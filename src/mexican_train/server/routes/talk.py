"""Chat and nudges."""

from fastapi import APIRouter, Response

from mexican_train.server.answers import act
from mexican_train.server.bodies import Remark
from mexican_train.server.callers import Code, Device, TheHall
from mexican_train.tables import chat
from mexican_train.tables.table import Message
from mexican_train.tables.views import TableView

router = APIRouter(prefix="/api/tables/{code}", tags=["chat"])


@router.get("/chat")
async def read_chat(code: Code, hall: TheHall) -> list[Message]:
    """The latest messages and notices, oldest first."""
    async with hall.tables.read(code) as table:
        return table.chat[:]


@router.post("/chat", response_model=TableView)
async def say(code: Code, body: Remark, device: Device, hall: TheHall) -> Response:
    """Say something to the table."""
    return await act(
        hall, code, device, lambda t: chat.say(t, device, body.seat, body.text, body.name)
    )


@router.post("/nudge", response_model=TableView)
async def nudge(code: Code, device: Device, hall: TheHall) -> Response:
    """Call whoever the table is waiting for."""
    return await act(hall, code, device, lambda table: chat.nudge(table, device))
