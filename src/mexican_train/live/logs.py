"""How a table is kept in the store."""

from pydantic import TypeAdapter

from mexican_train.live.listing import TableSummary, listing_of
from mexican_train.store.kinds import Codec, Kind
from mexican_train.table.events import Event
from mexican_train.table.model import Table, apply

TABLES: Kind[Table, Event] = Kind(
    "table", Table, apply, Codec(TypeAdapter(Event), "room"), listing_of, TableSummary
)
