"""A player's last look at a table, from which their page works out what they missed."""

import asyncio

from pydantic import BaseModel, Field

from mexican_train.store import looks
from mexican_train.store.logs import Store
from mexican_train.table.model import Table


class Look(BaseModel):
    version: int = Field(ge=0, description="Of the last view that was in sight.")
    rounds: int = Field(ge=0, description="How many rounds' summaries have been seen.")
    reacted_at: float = Field(0, ge=0, allow_inf_nan=False, description="Of the last reaction.")


async def last_look(store: Store, table: Table, device: str | None) -> Look | None:
    """None for a spectator, and where we can't know, as in a match begun by an earlier version."""
    seat = table.seat_for(device)
    if device is None or seat is None or table.setup.occasion:
        return None
    if seen := await asyncio.to_thread(looks.seen_by, store, table.code, device):
        return Look(**seen._asdict())
    if table.setup.own_time:  # it began without them
        return Look(version=0, rounds=table.setup.seats[seat].since_round, reacted_at=0)
    return None


async def note_look(store: Store, table: Table, device: str, look: Look) -> None:
    table.require_seat(device)
    seen = looks.Seen(  # nobody has seen what is yet to happen
        min(look.version, table.version),
        min(look.rounds, len(table.results)),
        min(look.reacted_at, max((it.at for it in table.reactions), default=0.0)),
    )
    await asyncio.to_thread(looks.note, store, table.code, device, seen)
