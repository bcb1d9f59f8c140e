"""Believing a proxy about who is calling, and telling the operator when we don't."""

import logging
import os

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from mexican_train.server.addresses import is_public

_THIS_MACHINE = "127.0.0.1,::1,::ffff:127.0.0.1"
_FORWARDING = (b"x-forwarded-for", b"x-forwarded-proto")

_log = logging.getLogger(__name__)


class Proxies:
    """Uvicorn's own handling, which ignores an untrusted proxy without a word."""

    def __init__(self, app: ASGIApp) -> None:
        trusted = os.environ.get("FORWARDED_ALLOW_IPS", _THIS_MACHINE)
        self._app = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type]
        # Once for each kind, so that a stranger's header can't use up the real proxy's warning.
        self._warned_of: set[bool] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = scope.get("client")
        if (
            client
            and client[0] not in self._app.trusted_hosts
            and any(name in _FORWARDING for name, _ in scope["headers"])
        ):
            self._warn_once(client[0])
        await self._app(scope, receive, send)  # type: ignore[arg-type]

    def _warn_once(self, address: str) -> None:
        if (kind := is_public(address)) not in self._warned_of:
            self._warned_of.add(kind)
            _log.warning(
                "A proxy at %s is not trusted, so links start with http://, cookies are not Secure "
                "and all its visitors share one set of limits. If that proxy is yours, restart "
                "with the environment variable FORWARDED_ALLOW_IPS=%s",
                address,
                address,
            )
