"""The score pad's pages."""

from fastapi import APIRouter, Request, Response

from mexican_train.game.rules import Rules
from mexican_train.scorepad.views import pad_view
from mexican_train.server.callers import Anyone, Code, Pads, remember
from mexican_train.server.house_rules import pad_questions
from mexican_train.server.invitations import origin_for_others, qr_svg
from mexican_train.server.site import page
from mexican_train.sheets.sheet import MAX_SCORE

router = APIRouter(include_in_schema=False)


@router.get("/pad")
async def new_pad_page(request: Request, device: Anyone, pads: Pads) -> Response:
    asked = pad_questions()
    setup = {"options": asked, "rules": {it["key"]: getattr(Rules(), it["key"]) for it in asked}}
    kept = await pads.kept_by(device) if device else []
    response = page(request, "new-pad.html", setup=setup, pads=kept)
    remember(request, response)
    return response


@router.get("/p/{code}")
async def pad_page(request: Request, code: Code, device: Anyone, pads: Pads) -> Response:
    pad = await pads.read(code)
    view = pad_view(pad, device)
    link = f"{origin_for_others(request)}/p/{code}"
    setup = {"view": view, "link": link, "options": pad_questions(), "limit": MAX_SCORE}
    response = page(request, "pad.html", setup=setup)
    remember(request, response)
    return response


@router.get("/p/{code}/qr.svg")
async def pad_qr(request: Request, code: Code, pads: Pads) -> Response:
    await pads.read(code)
    return Response(qr_svg(f"{origin_for_others(request)}/p/{code}"), media_type="image/svg+xml")
