"""The pages that people open."""

import io
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from mexican_train import bots
from mexican_train.game.rules import PRESETS, Rules
from mexican_train.server.addresses import is_loopback, network_urls
from mexican_train.server.callers import Anyone, Code, TheHall, remember
from mexican_train.server.site import page
from mexican_train.tables.house_rules import OPTION_WORDS, PRESET_WORDS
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
async def table_page(request: Request, code: Code, device: Anyone, hall: TheHall) -> Response:
    async with hall.tables.read(code) as table:
        view = table_view(table, device)
    origin = _origin_for_others(request)
    setup = {
        "view": view,
        "origin": origin or str(request.base_url).rstrip("/"),
        "localOnly": origin is None,
        **_choices(),
    }
    response = page(request, "table.html", setup=setup)
    remember(request, response)
    return response


@router.get("/t/{code}/qr.svg")
async def invitation_qr(request: Request, code: Code) -> Response:
    origin = _origin_for_others(request) or str(request.base_url).rstrip("/")
    drawing = io.BytesIO()
    segno.make_qr(f"{origin}/t/{code}").save(drawing, "svg", border=3, light="#fff", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


def _origin_for_others(request: Request) -> str | None:
    """The start of an invite link; None if only this machine can reach the server."""
    if not is_loopback(request.url.hostname or ""):
        return str(request.base_url).rstrip("/")
    return next(iter(network_urls(*request.app.state.listening_on)), None)


def _choices() -> dict[str, Any]:
    """What a host can choose from in the lobby."""
    return {
        "bots": bots.NAMES,
        "presets": [
            {"name": name, "about": PRESET_WORDS[name], "rules": Rules.preset(name).to_dict()}
            for name in PRESETS
        ],
        "options": [
            {"key": key, "question": question, "answers": list(answers.items()), "other": other}
            for key, (question, answers, other) in OPTION_WORDS.items()
        ],
    }
