"""How far each person has followed each table, on any of their devices. Every call blocks."""

from typing import NamedTuple

from sqlalchemy import Connection, case, select
from sqlalchemy.dialects import postgresql, sqlite

from mexican_train.store.logs import Store
from mexican_train.store.schema import looks


class Seen(NamedTuple):
    version: int
    rounds: int
    reacted_at: float


def seen_by(store: Store, code: str, device: str) -> Seen | None:
    query = select(*(looks.c[name] for name in Seen._fields)).filter_by(code=code, device=device)
    return next((Seen(*row) for row in store.rows(query)), None)


def note(store: Store, code: str, device: str, seen: Seen) -> None:
    """No part goes back, so a device that was left behind undoes nothing."""
    insert = (postgresql if store.is_shared else sqlite).insert(looks)
    furthest = {
        name: case((looks.c[name] > value, looks.c[name]), else_=value)
        for name, value in seen._asdict().items()
    }

    def upsert(connection: Connection) -> None:
        connection.execute(
            insert.values(code=code, device=device, **seen._asdict()).on_conflict_do_update(
                index_elements=["code", "device"], set_=furthest
            )
        )

    store.write(upsert)
