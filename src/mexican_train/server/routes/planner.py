"""The planner, for a hand of real tiles."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from mexican_train.game.house_rules import SETS
from mexican_train.game.tiles import HIGHEST_NUMBER, Tile, full_set
from mexican_train.planner import best_chain
from mexican_train.server.site import page

router = APIRouter(tags=["planner"])


class HandToPlan(BaseModel):
    hand: list[str] = Field(max_length=len(full_set(HIGHEST_NUMBER)), examples=[["12-5", "7-5"]])
    end: int = Field(ge=0, le=HIGHEST_NUMBER, examples=[12], description="The open end.")


class Plans(BaseModel):
    """Each tile has its joining half first."""

    longest: list[str]
    heaviest: list[str]


@router.post("/api/plan")
def plan(body: HandToPlan) -> Plans:
    """The train with the most tiles in a hand, and the one with the most pips."""
    hand = [Tile.parse(text) for text in body.hand]
    return Plans(
        longest=[str(tile) for tile in best_chain(hand, body.end, "tiles")],
        heaviest=[str(tile) for tile in best_chain(hand, body.end, "pips")],
    )


@router.get("/planner", include_in_schema=False)
async def planner_page(request: Request) -> Response:
    return page(request, "planner.html", sets=SETS)
