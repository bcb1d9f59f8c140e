"""Looking at a table and playing at it."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response

from mexican_train.server.answers import act, view_response
from mexican_train.server.bodies import AtVersion, NewMove, Pause
from mexican_train.server.callers import Anyone, Code, Device, TheHall, TheStore
from mexican_train.tables import clock, play
from mexican_train.tables.hall import KIND
from mexican_train.tables.records import record_of
from mexican_train.tables.table import RoundResult
from mexican_train.tables.views import TableView

router = APIRouter(prefix="/api/tables/{code}", tags=["play"])


@router.post("/moves", response_model=TableView)
async def move(code: Code, body: NewMove, device: Device, hall: TheHall) -> Response:
    """Make a move. It is stored before the answer comes. A stale `version` gets 409."""
    return await act(
        hall,
        code,
        device,
        lambda table: play.move(table, device, body.seat, body.version, body.move),
        body.seat,
    )


@router.post("/take-back", response_model=TableView)
async def take_back(code: Code, body: AtVersion, device: Device, hall: TheHall) -> Response:
    """Take back the tile that you just laid, until the next move is made."""
    return await act(hall, code, device, lambda table: play.take_back(table, device, body.version))


@router.get("", response_model=TableView)
async def view(code: Code, device: Anyone, hall: TheHall, seat: int | None = None) -> Response:
    """The caller's view; without a seat, a spectator's. The WebSocket `live` pushes the same."""
    async with hall.tables.read(code) as table:
        return view_response(table, device, seat)


@router.post("/start", response_model=TableView)
async def start(code: Code, device: Device, hall: TheHall) -> Response:
    """The host starts the match, and after each round the next one."""
    return await act(hall, code, device, lambda table: play.start(table, device))


@router.post("/ready", response_model=TableView)
async def ready(code: Code, device: Device, hall: TheHall) -> Response:
    """Say that you are ready. The next round is dealt once everyone is."""
    return await act(hall, code, device, lambda table: play.ready(table, device))


@router.post("/clock", response_model=TableView)
async def pause_clock(code: Code, body: Pause, device: Device, hall: TheHall) -> Response:
    """Any player pauses or restarts the turn clock."""
    return await act(hall, code, device, lambda table: clock.set_paused(table, device, body.paused))


@router.post("/end", response_model=TableView)
async def end(code: Code, device: Device, hall: TheHall) -> Response:
    """The host ends the match on the scores so far. An unfinished round is dropped."""
    return await act(hall, code, device, lambda table: play.end_early(table, device))


@router.get("/rounds")
async def rounds(code: Code, hall: TheHall) -> list[RoundResult]:
    """How each finished round ended."""
    async with hall.tables.read(code) as table:
        return table.results[:]


@router.get("/record")
async def record(code: Code, store: TheStore, response: Response) -> dict[str, Any]:
    """The game record of the finished rounds. Of a damaged match, those that are sound."""
    log, faults = await asyncio.to_thread(store.readable, code, KIND)
    written = await asyncio.to_thread(record_of, code, log, faults)
    if faults:
        store.damages.report(KIND, code, faults[0])
        response.headers["Match-Damaged"] = "later rounds may be missing"
    return written
