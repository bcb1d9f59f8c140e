"""When devices were last seen, as servers on one PostgreSQL database tell each other."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import ARRAY, Engine, String, any_, bindparam, delete, func, select
from sqlalchemy.dialects.postgresql import insert

from mexican_train.store.schema import sightings
from mexican_train.store.transactions import transaction

_READ = select(sightings).where(sightings.c.code == any_(bindparam("codes", type_=ARRAY(String))))
_INSERT = insert(sightings)
_REPORT = _INSERT.on_conflict_do_update(
    index_elements=["code", "device"],
    set_={"at": func.greatest(sightings.c.at, _INSERT.excluded.at)},
)


class Sighting(NamedTuple):
    code: str
    device: str
    at: float


class Sightings:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def exchange(self, ours: Iterable[Sighting], codes: Collection[str]) -> list[Sighting]:
        """Report `ours`, and return every server's latest for the logs in `codes`."""
        with transaction(self._engine) as connection:
            # In one order everywhere, so that two servers can't deadlock.
            if rows := [sighting._asdict() for sighting in sorted(ours)]:
                connection.execute(_REPORT, rows)
            return [Sighting(*row) for row in connection.execute(_READ, {"codes": list(codes)})]

    def forget(self, before: float) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(sightings).where(sightings.c.at < before))
