"""The tunnel has a port of its own, so no header decides whether a visitor came through it."""

import ipaddress
from urllib.parse import quote

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from mexican_train.server.addresses import is_loopback
from mexican_train.server.sharing.tunnel import Tunnel

_MARK = "mexican_train.through_tunnel"
_UNKNOWN_VISITOR = "tunnel"
_FORWARDING = ("forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")


class Entrance:
    def __init__(self, app: ASGIApp, others: ASGIApp, at: tuple[str, int], tunnel: Tunnel) -> None:
        """What arrives `at` the tunnel's port goes to `app`, and the rest to `others`."""
        self._app, self._others, self._at, self._tunnel = app, others, at, tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if tuple(scope.get("server") or ()) != self._at:
            await self._others(scope, receive, send)
            return
        headers, is_http = dict(scope["headers"]), scope["type"] == "http"
        origin = self._tunnel.standing.origin
        if is_http and origin and headers.get(b"x-forwarded-proto") == b"http":
            query = scope["query_string"].decode("latin-1")
            secure = f"{origin}/{quote(scope['path'].lstrip('/'))}{query and '?'}{query}"
            await RedirectResponse(secure, 308)(scope, receive, send)
            return
        # Cloudflare sets this itself, whereas X-Forwarded-For starts with what the visitor sent.
        client = _visitor(headers.get(b"cf-connecting-ip", b"")), 0
        seen = {"client": client, "scheme": "https" if is_http else "wss", _MARK: True}
        await self._app({**scope, **seen}, receive, send)


def is_through_tunnel(connection: HTTPConnection) -> bool:
    return _MARK in connection.scope


def watches_tunnel(connection: HTTPConnection) -> bool:
    """Whether a page shows the tunnel's news. One that came through it could never hear any."""
    return connection.app.state.tunnel is not None and not is_through_tunnel(connection)


def is_this_machine(connection: HTTPConnection) -> bool:
    """The name counts too, since another site can point its own at this machine."""
    client, server = connection.client, connection.scope.get("server")
    if is_through_tunnel(connection) or not (client and server):
        return False
    name = connection.url.hostname or ""
    is_forwarded = any(header in connection.headers for header in _FORWARDING)
    return (
        client.host == server[0] and (is_loopback(name) or name == server[0]) and not is_forwarded
    )


def _visitor(header: bytes) -> str:
    try:
        return str(ipaddress.ip_address(header.decode()))
    except ValueError:
        return _UNKNOWN_VISITOR
