"""Today's SQL tables. A change here needs a step in `migrations/versions`."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

logs = Table(
    "logs",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("kind", String(16), nullable=False),
    # Loading starts at this event, which holds all that is needed of those before it.
    Column("checkpoint", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    # When the server itself must next act, so that bots carry on after a restart.
    Column("due_at", Double, index=True),
)

events = Table(
    "events",
    metadata,
    Column("code", ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("data", Text, nullable=False),
    Column("at", Double, nullable=False),
)
