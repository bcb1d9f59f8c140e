"""Trying a decision again, and practising past mistakes."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from mexican_train.decoding import text_of
from mexican_train.game.errors import NotNow
from mexican_train.game.record import parse_record
from mexican_train.game.round import Round
from mexican_train.live.logs import TABLES
from mexican_train.live.practice import Practice, Tutor
from mexican_train.live.retries import Comparison, comparison, decision_in, priced
from mexican_train.server.bodies import Opened
from mexican_train.server.callers import Anyone, Code, Device, Tables, TheReviews, TheStore
from mexican_train.server.routes.coach import TAKES_A_RECORD, Coach
from mexican_train.server.site import page
from mexican_train.store.logs import Store
from mexican_train.table.commands.retry import OpenRetry
from mexican_train.table.model import Table
from mexican_train.table.replay import positions
from mexican_train.wording.said import Said

router = APIRouter(tags=["practice"])


class PastDecision(BaseModel):
    """`round` counts from 1, and `index` is the decision's, as in a review."""

    round: int
    index: int
    practice: bool = False


@router.post("/api/tables/{code}/retries")
async def retry(
    code: Code,
    body: PastDecision,
    device: Device,
    tables: Tables,
    store: TheStore,
    reviews: TheReviews,
) -> Opened:
    """Open a table at one of your own decisions, in a finished round."""
    table = await tables.read(code)
    table.require_seat(device)
    if not 1 <= body.round <= len(table.results):
        raise NotNow("no_such_decision")
    then, whole = await asyncio.to_thread(_in_log, store, code, body)
    seat = table.require_seat(device, then.turn)
    options = priced(await reviews.of(code, body.round, seat), body.index)
    return Opened(code=await tables.open(OpenRetry(device, then, whole, options, body.practice)))


@router.post("/api/retries/upload", openapi_extra=TAKES_A_RECORD)
async def retry_from_record(
    request: Request, device: Device, tables: Tables, coach: Coach, index: int, round: int = 1
) -> Opened:
    """Open a table at a decision of the game record in the body, in its maker's seat."""
    record = await request.body()
    then, whole = await coach.quickly(_in_record, record, round, index)
    options = priced(await coach.findings(record, round, then.turn or 0, named=False), index)
    return Opened(code=await tables.open(OpenRetry(device, then, whole, options)))


@router.get("/api/tables/{code}/comparison")
async def compare(code: Code, device: Device, tables: Tables, response: Response) -> Comparison:
    """How your fresh choice at such a table compares, once you have made it."""
    table = await tables.read(code)
    table.require_seat(device)
    response.headers["Cache-Control"] = "no-store"
    return await asyncio.to_thread(comparison, table)


@router.get("/api/me/practice")
async def practice(
    request: Request,
    device: Anyone,
    store: TheStore,
    tables: Tables,
    reviews: TheReviews,
    response: Response,
) -> Practice:
    """A few of the caller's mistakes that they have yet to put right."""
    response.headers["Cache-Control"] = "no-store"
    return await Tutor(store, tables, reviews, request.app.state.backlog).practice(device or "")


@router.get("/practice", include_in_schema=False)
async def practice_page(request: Request) -> Response:
    return page(request, "practice.html")


def _in_log(store: Store, code: str, at: PastDecision) -> tuple[Table, Round]:
    states = TABLES.sound_states(code, *store.readable(code, TABLES.name))
    return decision_in(states, at.round, at.index)


def _in_record(record: bytes, number: int, index: int) -> tuple[Table, Round]:
    match = parse_record(text_of(record, Said("that_record")), Said("that_record"))
    is_there = 1 <= number <= len(match.rounds)
    return decision_in(positions(match, number - 1) if is_there else [], number, index)
