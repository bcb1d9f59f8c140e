"""What follows from the name by which a browser knows this server."""

import re
from urllib.parse import urlsplit

_DOMAIN = re.compile(
    r"(?:[a-z0-9-]+\.)+(?!(?:local|localhost|internal|invalid|test)$)[a-z][a-z0-9-]+"
)
_QUICK_TUNNEL = ".trycloudflare.com"

UNNAMED = "https://localhost"


def contact(host: str, public_origin: str | None) -> str:
    """Whom a push service may ask about our notices. Apple alone refuses UNNAMED."""
    names = (urlsplit(public_origin or "").hostname or "", host)
    return next((f"https://{name}" for name in names if _DOMAIN.fullmatch(name)), UNNAMED)


def has_moved(host: str, public_origin: str | None) -> bool:
    """A quick tunnel's name lasts only until it stops, but its subscriptions go on working."""
    now = urlsplit(public_origin or "").hostname
    return host.endswith(_QUICK_TUNNEL) and now not in (None, host)
