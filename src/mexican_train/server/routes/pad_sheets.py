"""A pad from a sheet, and a pad as a sheet to save or print."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response

from mexican_train.scorepad.exchange import imported_pad, sheet_of
from mexican_train.server.callers import Code, TheShelf, Token
from mexican_train.server.routes.pads import OpenedPad
from mexican_train.server.sheets import download, printable
from mexican_train.shared.codes import digest
from mexican_train.sheets.reading import read_sheet

router = APIRouter(tags=["score pads"])


@router.post(
    "/api/pads/upload", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}}
)
async def import_sheet(request: Request, token: Token, shelf: TheShelf) -> OpenedPad:
    """Start a pad from the CSV, TSV or XLSX file in the body."""
    sheet = await asyncio.to_thread(read_sheet, await request.body())
    code = await shelf.open(imported_pad(digest(token), sheet))
    return OpenedPad(code=code, token=token, notices=sheet.notices)


@router.get("/api/pads/{code}/sheet.{kind}")
async def export(code: Code, kind: Literal["csv", "xlsx"], shelf: TheShelf) -> Response:
    """The pad as a spreadsheet."""
    async with shelf.pads.read(code) as pad:
        sheet = sheet_of(pad)
    return await asyncio.to_thread(download, sheet, f"scores-{code}", kind)


@router.get("/p/{code}/print", include_in_schema=False)
async def print_pad(request: Request, code: Code, shelf: TheShelf) -> Response:
    async with shelf.pads.read(code) as pad:
        return printable(request, sheet_of(pad))
