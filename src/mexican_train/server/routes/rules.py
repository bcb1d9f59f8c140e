"""The page that teaches the game, as a preset or as one table plays it."""

from fastapi import APIRouter, Request, Response

from mexican_train.game.rules import MIN_PLAYERS, PRESETS, Rules
from mexican_train.game.tiles import Tile
from mexican_train.server.callers import Code, Tables
from mexican_train.server.house_rules import hands_in_words, in_words, taught
from mexican_train.server.site import page
from mexican_train.table.durations import minutes
from mexican_train.wording.catalogue import _

router = APIRouter(include_in_schema=False)

_USUAL_PLAYERS = 4


@router.get("/rules")
async def preset_rules(request: Request, preset: str = "") -> Response:
    return _explain(request, Rules.preset(preset.strip().lower() or "classic"), _USUAL_PLAYERS)


@router.get("/t/{code}/rules")
async def table_rules(request: Request, code: Code, tables: Tables) -> Response:
    table = await tables.read(code)
    rules, seated = table.rules, len(table.setup.seats)
    return _explain(request, rules, seated if seated >= MIN_PLAYERS else _USUAL_PLAYERS, code)


def _explain(request: Request, rules: Rules, players: int, code: str | None = None) -> Response:
    return page(
        request,
        "rules.html",
        rules=rules,
        code=code,
        presets={name: _(preset.title) for name, preset in PRESETS.items()},
        players=players,
        minutes=minutes(rules, players),
        hands=hands_in_words(rules),
        taught=taught(rules),
        options=in_words(rules),
        cost=lambda tile: rules.cost(Tile.parse(tile)),
    )
