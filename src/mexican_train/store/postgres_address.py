"""Reading a `postgresql://` address. It may hold a password, so no refusal quotes it."""

import re

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from mexican_train.store.errors import StoreError

SHAPE = (
    "a database address looks like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "with any @ in the password written as %40"
)

_HOSTS = re.compile(r"\w+://(?:[^:/]*(?::[^@]*)?@)?([^/?]*)")

# Without these, a database that vanishes silently is waited for until TCP gives up.
_PATIENCE = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def parsed(url: str) -> URL:
    """With our parameters, which the address's own override."""
    try:
        rest, hosts = _without_several_hosts(url)
        address = make_url(rest).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError, psycopg.Error):
        raise StoreError(SHAPE) from None
    if "@" in (address.host or ""):
        raise StoreError(SHAPE)
    # Hosts add this for other programs. We find out for ourselves what a pooler can carry.
    address = address.difference_update_query(["pgbouncer"])
    _check_parameters(address, may_name="password" not in address.query and url.count("@") < 2)
    query = {"application_name": "mexican-train", **_PATIENCE, **hosts, **address.query}
    if not isinstance(host := query.get("host", ""), str) or "," in host:
        query.setdefault("target_session_attrs", "read-write")  # pass over a standby
    # Left to itself, an SQL_ASCII database answers in bytes.
    return address.set(query={**query, "client_encoding": "utf8"})


def _without_several_hosts(url: str) -> tuple[str, dict[str, str]]:
    """SQLAlchemy takes libpq's `one:5432,two:5432` only as parameters."""
    found = _HOSTS.match(url)
    if not found or "," not in found[1] or "@" in found[1]:
        return url, {}
    hosts = conninfo_to_dict(f"postgresql://{found[1]}")
    return url[: found.start(1)] + url[found.end(1) :], {k: str(v) for k, v in hosts.items()}


def _check_parameters(address: URL, may_name: bool) -> None:
    """A stray & or @ in a password can make a piece of it look like a parameter."""
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    for name, value in address.query.items():
        if name not in known:
            which = f"the parameter {name[:40]!r}" if may_name else "a parameter"
            raise StoreError(f"its address has {which}, which PostgreSQL doesn't know: remove it")
        if not isinstance(value, str) and name not in ("host", "port"):
            raise StoreError(f"its address gives {name} twice: keep one")
