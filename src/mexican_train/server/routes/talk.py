"""Chat and nudges."""

from fastapi import APIRouter, Response

from mexican_train.server.answers import act
from mexican_train.server.bodies import Remark
from mexican_train.server.callers import Code, Device, Tables
from mexican_train.table.commands.talk import Nudge, Say
from mexican_train.table.view_shapes import Message, TableView
from mexican_train.table.views import message

router = APIRouter(prefix="/api/tables/{code}", tags=["chat"])


@router.get("/chat")
async def read_chat(code: Code, tables: Tables) -> list[Message]:
    """The latest messages and notices, oldest first."""
    table = await tables.read(code)
    return [message(line) for line in table.chat]


@router.post("/chat", response_model=TableView)
async def say(code: Code, body: Remark, device: Device, tables: Tables) -> Response:
    """Say something to the table."""
    return await act(tables, code, device, Say(device, body.text, body.seat, body.name))


@router.post("/nudge", response_model=TableView)
async def nudge(code: Code, device: Device, tables: Tables) -> Response:
    """Call whoever the table is waiting for."""
    return await act(tables, code, device, Nudge(device))
