"""Connecting to PostgreSQL, which lets several servers share their tables."""

from sqlalchemy import Connection, Engine, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError

from mexican_train.game.errors import needs_extra
from mexican_train.store.errors import StoreError

_MIGRATION_LOCK = 0x4D54_5241_494E  # any number that no other program is likely to lock

# Without these, a database that vanishes silently is waited for until TCP gives up.
_PATIENCE = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SETTINGS = "-c lock_timeout=3s -c idle_in_transaction_session_timeout=30s"


def engine_for(url: str) -> Engine:
    """An engine for a `postgresql://` address, whose own parameters override ours."""
    try:
        address = make_url(url).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError):
        # Neither the address nor the error is shown, as they may hold a password.
        raise StoreError(
            "a database address looks like postgresql://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
    ours = {"application_name": "mexican-train", "options": _SETTINGS, **_PATIENCE}
    try:
        return create_engine(address.set(query={**ours, **address.query}), pool_pre_ping=True)
    except ImportError as error:
        raise StoreError(needs_extra("PostgreSQL", "a driver", "postgres")) from error


def lock_for_migration(connection: Connection) -> None:
    """Servers that start together take turns. The lock lasts as long as the transaction."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
