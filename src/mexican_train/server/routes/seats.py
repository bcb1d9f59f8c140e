"""Opening a table, sitting down and setting up."""

from fastapi import APIRouter, Response

from mexican_train.bots.loading import EXPERT
from mexican_train.live.tables import LiveTables
from mexican_train.server.answers import act
from mexican_train.server.bodies import (
    Joining,
    NewBot,
    NewPlace,
    NewTable,
    Opened,
    SeatChanges,
    Seated,
    Settings,
    StandIn,
)
from mexican_train.server.callers import Code, Device, Player, Tables, Token, TokenHolder
from mexican_train.table.commands import lobby
from mexican_train.table.commands.automatic import StandInForExpert
from mexican_train.table.commands.handover import Remove
from mexican_train.table.commands.joining import Join, seat_named
from mexican_train.table.view_shapes import TableView

router = APIRouter(prefix="/api", tags=["seats"])


@router.post("/screens")
async def open_from_screen(body: Settings, tables: Tables) -> Opened:
    """Open a table without sitting at it. The first to join is its host."""
    return Opened(code=await tables.open(lobby.Open(body.settings())))


@router.post("/tables")
async def open_table(body: NewTable, token: Token, device: TokenHolder, tables: Tables) -> Seated:
    """Open a table. The caller is its host."""
    await _make_sure_of(body.bots or [], tables)
    command = lobby.Open(body.settings(), device, body.player(), body.bots or [])
    return Seated(code=await tables.open(command), token=token, seat=0)


@router.post("/tables/{code}/join")
async def join(
    code: Code, body: Joining, token: Token, device: TokenHolder, tables: Tables
) -> Seated:
    """Take a new seat, or once dealt an open one. The same name again gives the same seat."""
    table = await tables.do(code, Join(device, body.player()))
    return Seated(code=code, token=token, seat=seat_named(table.setup, device, body.name))


@router.post("/tables/{code}/bots", response_model=TableView)
async def add_bot(code: Code, body: NewBot, device: Device, tables: Tables) -> Response:
    """The host seats a bot."""
    await _make_sure_of([body.level], tables)
    return await act(tables, code, device, lobby.AddBot(device, body.level))


@router.post("/tables/{code}/stand-in", include_in_schema=False)
async def stand_in(code: Code, body: StandIn, device: Device, tables: Tables) -> Response:
    """A player puts a stand-in in the expert's seats, or brings the expert back."""
    return await act(tables, code, device, StandInForExpert(device, body.wanted))


@router.patch("/tables/{code}/seats/{seat}", response_model=TableView)
async def change_seat(
    code: Code, whom: Player, body: SeatChanges, device: Device, tables: Tables
) -> Response:
    """Change your own name or marker, or have your forced moves made for you."""
    return await act(tables, code, device, lobby.ChangeSeat(device, whom, body.player()))


@router.delete("/tables/{code}/seats/{seat}", response_model=TableView)
async def remove(code: Code, whom: Player, device: Device, tables: Tables) -> Response:
    """The host removes a player, or you leave. Once dealt, a bot plays the seat."""
    return await act(tables, code, device, Remove(device, whom))


@router.post("/tables/{code}/seats/{seat}/place", response_model=TableView)
async def reorder(
    code: Code, whom: Player, body: NewPlace, device: Device, tables: Tables
) -> Response:
    """The host moves a seat to another place, before the first deal."""
    return await act(tables, code, device, lobby.Reorder(device, whom, body.to))


@router.patch("/tables/{code}", response_model=TableView)
async def configure(code: Code, body: Settings, device: Device, tables: Tables) -> Response:
    """The host changes the settings. The rules are fixed at the first deal."""
    return await act(tables, code, device, lobby.Configure(device, body.settings()))


@router.post("/tables/{code}/rematch")
async def rematch(code: Code, device: Device, tables: Tables) -> Opened:
    """The table where the same players meet again. The first to ask opens it."""
    return Opened(code=await tables.rematch(code, device))


async def _make_sure_of(levels: list[str], tables: LiveTables) -> None:
    if EXPERT in levels:
        tables.bots.expert.load()
        await tables.bots.expert.checked()
