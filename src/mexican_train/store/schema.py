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

# How far a person has followed a table: see `live/looks.py`.
looks = Table(
    "looks",
    metadata,
    Column("code", ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("device", String(64), primary_key=True, index=True),
    Column("version", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("reacted_at", Double, nullable=False),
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

# Whose a browser is, by its token's digest. One with no row is the person whose id is that digest.
browsers = Table(
    "browsers",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("person", String(64), nullable=False, index=True),
    Column("label", String(64), nullable=False),
    Column("added_at", Double, nullable=False),
)

# Links and recovery codes, by their secret's digest.
passes = Table(
    "passes",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("person", String(64), nullable=False, index=True),
    Column("kind", String(16), nullable=False),
    Column("label", String(64), nullable=False),
    Column("carried", JSON, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("used_by", String(64)),
)

# Merges and forgettings that are under way. With no heir, the person is forgotten.
departures = Table(
    "departures",
    metadata,
    Column("former", String(64), primary_key=True),
    Column("heir", String(64)),
    Column("at", Double, nullable=False),
)

# Today's deal: drawn once, for everyone. `day` is a date, such as 2026-12-29.
deals = Table(
    "deals",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("deck", Text, nullable=False),
    Column("secret", String(64), nullable=False),
    Column("expert_points", Integer),
)

tries = Table(
    "tries",
    metadata,
    # Made from the day and the person. Unlike those two, it stays unique when people are merged.
    Column("ticket", String(64), primary_key=True),
    Column("day", String(10), nullable=False, index=True),
    Column("device", String(64), nullable=False, index=True),
    Column("code", ForeignKey("logs.code", ondelete="CASCADE"), nullable=False, index=True),
    Column("at", Double, nullable=False),
)

# The one key that signs every notice. Subscriptions are bound to it.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

# Where to send a browser's notices, and in which language.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("device", String(64), nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", String(88), nullable=False),
    Column("auth", String(24), nullable=False),
    Column("language", String(35), nullable=False),
    Column("host", String(255), nullable=False),
)

# Notices still to be sent. No key ties them to `subscriptions`, whose change could fail a move.
outbox = Table(
    "outbox",
    metadata,
    Column("code", ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("browser", String(64), primary_key=True),
    Column("reason", String(16), nullable=False),
    Column("tries", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
)
