"""The download that a damaged pad's page offers. A table's is its record."""

from fastapi import APIRouter, Response

from mexican_train.live.pads import PADS, salvaged
from mexican_train.scorepad.exchange import sheet_of
from mexican_train.server.callers import Code, TheStore
from mexican_train.server.jobs import FILES, TheJobs
from mexican_train.server.sheets import download
from mexican_train.store.extracts import whole_log

router = APIRouter(include_in_schema=False)


@router.get("/api/pads/{code}/salvage.csv")
async def salvage_pad(code: Code, store: TheStore, jobs: TheJobs) -> Response:
    extract = await jobs.briefly(lambda: whole_log(store, code, PADS.name))
    pad = await jobs.run(FILES, salvaged, extract)
    return await download(jobs, sheet_of(pad), f"scores-{code}-before-the-damage", "csv")
