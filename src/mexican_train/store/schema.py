"""Today's SQL tables. A change here needs a step in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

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
    # What a list shows of this log, so that listing replays nothing.
    Column("summary", JSON),
)

# Whose lists each log is on.
members = Table(
    "members",
    metadata,
    Column("code", ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("device", String(64), primary_key=True, index=True),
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

# When a device was last at a log's table, for servers that share the database to tell each other.
sightings = Table(
    "sightings",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("device", String(64), primary_key=True),
    Column("at", Double, nullable=False),
)

# What the coach found in one seat's finished round. Any row can be worked out again from the log.
reviews = Table(
    "reviews",
    metadata,
    Column("code", ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    # Whether its sentences call the player by name, or "you".
    Column("named", Boolean, primary_key=True),
    Column("findings", Text, nullable=False),
    # The little of it that is added up over many rounds.
    Column("brief", Text, nullable=False),
)
