"""The pages that people open."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from mexican_train.game.rules import PRESETS, Rules
from mexican_train.server.addresses import is_loopback
from mexican_train.server.callers import Anyone, Code, TheHall, TheShelf, remember
from mexican_train.server.invitations import origin_for_others, qr_svg
from mexican_train.server.site import page
from mexican_train.store.errors import NoSuchLog
from mexican_train.tables.hall import Hall
from mexican_train.tables.house_rules import OPTION_WORDS, PRESET_WORDS
from mexican_train.tables.seating import Barred, levels_on_offer
from mexican_train.tables.views import table_view

router = APIRouter(include_in_schema=False)


@router.get("/")
async def front_page(request: Request) -> Response:
    response = page(request, "home.html")
    remember(request, response)
    return response


@router.get("/join")
async def join_by_code(code: Code = "") -> Response:
    return RedirectResponse(f"/t/{code}" if code else "/", 303)


@router.get("/t/{code}")
async def table_page(
    request: Request, code: Code, device: Anyone, hall: TheHall, shelf: TheShelf
) -> Response:
    try:
        return await _table_page(request, code, device, hall, is_screen=False)
    except NoSuchLog:
        with suppress(NoSuchLog):  # the front page has one box for both kinds of code
            await shelf.pads.refresh(code)
            return RedirectResponse(f"/p/{code}", 303)
        raise


@router.get("/t/{code}/screen")
async def shared_screen(request: Request, code: Code, hall: TheHall) -> Response:
    return await _table_page(request, code, None, hall, is_screen=True)


async def _table_page(
    request: Request, code: str, device: str | None, hall: Hall, *, is_screen: bool
) -> Response:
    barred = await hall.barred()
    async with hall.tables.read(code) as table:
        view = table_view(table, device)
    origin = origin_for_others(request)
    setup = {
        "view": view,
        "origin": origin,
        "localOnly": is_loopback(urlsplit(origin).hostname or ""),
        "isScreen": is_screen,
        **_choices(barred),
    }
    response = page(request, "table.html", setup=setup)
    remember(request, response)
    return response


@router.get("/t/{code}/qr.svg")
async def invitation_qr(request: Request, code: Code, hall: TheHall) -> Response:
    async with hall.tables.read(code):
        pass  # refuses an unknown code
    return Response(qr_svg(f"{origin_for_others(request)}/t/{code}"), media_type="image/svg+xml")


def _choices(barred: Barred) -> dict[str, Any]:
    """What a host can choose from in the lobby."""
    return {
        "bots": levels_on_offer(barred),
        "barred": list(barred.values()),
        "presets": [
            {"name": name, "about": PRESET_WORDS[name], "rules": Rules.preset(name).to_dict()}
            for name in PRESETS
        ],
        "options": [
            {"key": key, "question": question, "answers": list(answers.items()), "other": other}
            for key, (question, answers, other) in OPTION_WORDS.items()
        ],
    }
