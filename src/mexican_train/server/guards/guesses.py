"""Slowing down the search for other people's codes."""

import re
from collections import OrderedDict

from limits import RateLimitItemPerHour
from starlette.types import Message, Send

from mexican_train.identity.codes import tidy_code
from mexican_train.server.guards.allowance import Allowance

# Every route under these must look its code up: success is taken as proof that it exists.
_CODE = re.compile(r"/(?:api/tables|api/pads|t|p)/([^/]+)")
# These take a secret in the body, so one that was right says nothing of the next.
_SECRET = "/api/me/join"
_REMEMBERED = 50_000


class Guesses:
    """Past its limit an address keeps the codes that it has found, so a party plays on."""

    def __init__(self, per_hour: int) -> None:
        self._misses = Allowance(RateLimitItemPerHour(per_hour), "too_many_guesses")
        self._found: OrderedDict[str, None] = OrderedDict()

    def watching(self, address: str, path: str, send: Send) -> Send:
        """A `send` that notes whether the code in `path` was right."""
        match = _CODE.match(path)
        if not (match or path.startswith(_SECRET)):
            return send
        key = f"{address} {tidy_code(match[1])}" if match else None
        if key in self._found:
            return send
        self._misses.require(address)

        async def note(message: Message) -> None:
            if message.get("status") == 404 or message.get("code") == 4404:
                self._misses.spend(address)
            elif key and (message.get("status") == 200 or message["type"] == "websocket.send"):
                self._found[key] = None
                if len(self._found) > _REMEMBERED:
                    self._found.popitem(last=False)
            await send(message)

        return note
