"""Keeping other sites' pages from using a visitor's browser against us."""

import ipaddress
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import urlsplit

from mexican_train.game.errors import MexicanTrainError, NotAllowed, quoted
from mexican_train.server.errors import Misdirected

# Nobody can register a name under these, so no stranger can point one at this machine.
_PRIVATE_ENDINGS = (".localhost", ".test", ".local")


def host_names(typed: Iterable[str]) -> frozenset[str]:
    """The names in what an operator typed, with or without a scheme and a port."""
    names = set()
    for text in typed:
        if not (name := _name_in(text.strip().split("://")[-1].rstrip("/"))):
            raise MexicanTrainError(f"{quoted(text)} is not a host name, such as train.example.org")
        names.add(name)
    return frozenset(names)


@lru_cache(maxsize=64)
def check_host(host: bytes, allowed: frozenset[str] | None) -> None:
    """A site that points its own name at 127.0.0.1 would otherwise count as our origin."""
    name = _name_in(host.decode("latin-1"))
    if not name:
        raise Misdirected("bad_host")
    if allowed is None or name in allowed or f".{name}".endswith(_PRIVATE_ENDINGS):
        return
    try:
        ipaddress.ip_address(name)
    except ValueError:
        raise Misdirected("unknown_host", host=quoted(name)) from None


def check_origin(headers: dict[bytes, bytes], is_secure: bool) -> None:
    """Browsers always name the origin of a socket or a change, so no Origin means a program."""
    origin = headers.get(b"origin")
    if origin is None or headers.get(b"authorization", b"")[:7].lower() == b"bearer ":
        return
    scheme, _, host = origin.lower().partition(b"://")
    if host != headers[b"host"].lower() or (is_secure and scheme != b"https"):
        raise NotAllowed("other_site")


def _name_in(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
        _ = parts.port  # raises if it is no port
        if parts.netloc != host or "@" in host or not parts.hostname:
            return None
        return parts.hostname.rstrip(".").encode("idna").decode()
    except ValueError:
        return None
