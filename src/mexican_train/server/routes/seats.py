"""Opening a table, sitting down and setting up."""

from fastapi import APIRouter, Response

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
from mexican_train.server.callers import Code, Device, TheHall, Token
from mexican_train.shared.codes import digest
from mexican_train.tables import seating, stand_ins
from mexican_train.tables.views import TableView

router = APIRouter(prefix="/api", tags=["seats"])


@router.post("/screens")
async def open_from_screen(body: Settings, hall: TheHall) -> Opened:
    """Open a table without sitting at it. The first to join is its host."""
    return Opened(code=await hall.open(seating.empty_room(body.settings())))


@router.post("/tables")
async def open_table(body: NewTable, token: Token, hall: TheHall) -> Seated:
    """Open a table. The caller is its host."""
    levels = body.bots or []
    barred = await hall.barred(levels) if levels else {}
    room = seating.new_room(digest(token), body.player(), levels, body.settings(), barred)
    return Seated(code=await hall.open(room), token=token, seat=0)


@router.post("/tables/{code}/join")
async def join(code: Code, body: Joining, token: Token, hall: TheHall) -> Seated:
    """Take a new seat, or once dealt an open one. The same name again gives the same seat."""
    device = digest(token)
    async with hall.tables.change(code, lambda t: seating.join(t, device, body.player())) as table:
        seat = seating.seat_named(table.room, device, body.name)
    return Seated(code=code, token=token, seat=seat)


@router.post("/tables/{code}/bots", response_model=TableView)
async def add_bot(code: Code, body: NewBot, device: Device, hall: TheHall) -> Response:
    """The host seats a bot."""
    barred = await hall.barred([body.level])
    return await act(hall, code, device, lambda t: seating.add_bot(t, device, body.level, barred))


@router.post("/tables/{code}/stand-in", include_in_schema=False)
async def stand_in(code: Code, body: StandIn, device: Device, hall: TheHall) -> Response:
    """A player puts a stand-in in the expert's seats, or brings the expert back."""
    return await act(hall, code, device, lambda t: stand_ins.choose(t, device, body.wanted))


@router.patch("/tables/{code}/seats/{seat}", response_model=TableView)
async def change_seat(
    code: Code, seat: int, body: SeatChanges, device: Device, hall: TheHall
) -> Response:
    """Change your own name or marker, or have your forced moves made for you."""
    return await act(
        hall, code, device, lambda t: seating.change_seat(t, device, seat, body.player())
    )


@router.delete("/tables/{code}/seats/{seat}", response_model=TableView)
async def remove(code: Code, seat: int, device: Device, hall: TheHall) -> Response:
    """The host removes a player, or you leave. Once dealt, a bot plays the seat."""
    return await act(hall, code, device, lambda t: seating.remove(t, device, seat))


@router.post("/tables/{code}/seats/{seat}/place", response_model=TableView)
async def reorder(code: Code, seat: int, body: NewPlace, device: Device, hall: TheHall) -> Response:
    """The host moves a seat to another place, before the first deal."""
    return await act(hall, code, device, lambda t: seating.reorder(t, device, seat, body.to))


@router.patch("/tables/{code}", response_model=TableView)
async def configure(code: Code, body: Settings, device: Device, hall: TheHall) -> Response:
    """The host changes the settings. The rules are fixed at the first deal."""
    return await act(hall, code, device, lambda t: seating.configure(t, device, body.settings()))


@router.post("/tables/{code}/rematch")
async def rematch(code: Code, device: Device, hall: TheHall) -> Opened:
    """The table where the same players meet again. The first to ask opens it."""
    return Opened(code=await hall.rematch(code, device))
