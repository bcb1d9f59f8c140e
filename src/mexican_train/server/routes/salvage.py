"""The download that a damaged pad's page offers. A table's is its record."""

import asyncio

from fastapi import APIRouter, Response

from mexican_train.live.pads import salvaged
from mexican_train.scorepad.exchange import sheet_of
from mexican_train.server.callers import Code, TheStore
from mexican_train.server.sheets import download

router = APIRouter(include_in_schema=False)


@router.get("/api/pads/{code}/salvage.csv")
async def salvage_pad(code: Code, store: TheStore) -> Response:
    def salvage() -> Response:
        pad = salvaged(store, code)
        return download(sheet_of(pad), f"scores-{code}-before-the-damage", "csv")

    return await asyncio.to_thread(salvage)
