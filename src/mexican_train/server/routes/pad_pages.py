"""The score pad's pages."""

from fastapi import APIRouter, Request, Response

from mexican_train.game.rules import Rules
from mexican_train.game.tiles import full_set
from mexican_train.scorepad.views import pad_view
from mexican_train.server.callers import Anyone, Code, TheShelf, remember
from mexican_train.server.invitations import origin_for_others, qr_svg
from mexican_train.server.site import page
from mexican_train.tables.house_rules import OPTION_WORDS

router = APIRouter(include_in_schema=False)

_OPTIONS = ("set", "double_blank", "blank", "double_factor", "out_bonus")


@router.get("/pad")
async def new_pad_page(request: Request, device: Anyone, shelf: TheShelf) -> Response:
    options = [
        {
            "key": key,
            "question": OPTION_WORDS[key].question,
            "answers": list(OPTION_WORDS[key].answers.items()),
        }
        for key in _OPTIONS
    ]
    setup = {"options": options, "rules": {key: getattr(Rules(), key) for key in _OPTIONS}}
    pads = await shelf.kept_by(device) if device else []
    response = page(request, "new-pad.html", setup=setup, pads=pads)
    remember(request, response)
    return response


@router.get("/p/{code}")
async def pad_page(request: Request, code: Code, device: Anyone, shelf: TheShelf) -> Response:
    async with shelf.pads.read(code) as pad:
        view, rules = pad_view(pad, device), Rules.from_dict(pad.setup.rules)
    # The page adds up tapped tiles from these, so it can do so without a connection.
    setup = {
        "view": view,
        "link": f"{origin_for_others(request)}/p/{code}",
        "highest": rules.set,
        "costs": {str(tile): rules.cost(tile) for tile in full_set(rules.set)},
        "out": -rules.out_bonus,
    }
    response = page(request, "pad.html", setup=setup)
    remember(request, response)
    return response


@router.get("/p/{code}/qr.svg")
async def pad_qr(request: Request, code: Code, shelf: TheShelf) -> Response:
    async with shelf.pads.read(code):
        return Response(
            qr_svg(f"{origin_for_others(request)}/p/{code}"), media_type="image/svg+xml"
        )
