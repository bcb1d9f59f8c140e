"""Slowing down the search for other people's codes."""

import re

from starlette.types import Message, Send

from mexican_train.identity.codes import tidy_code
from mexican_train.server.guards.allowance import Allowance, Recent

# Every route under these must look its code up: success is taken as proof that it exists.
_CODE = re.compile(r"/(?:api/tables|api/pads|t|p)/([^/]+)")


class Guesses:
    """Past its limit an address keeps the codes that it has found, so a party plays on."""

    def __init__(self, per_hour: int) -> None:
        self._misses = Allowance(per_hour, 3600, "too many wrong codes from your network")
        self._found: Recent[None] = Recent()

    def watching(self, address: str, path: str, send: Send) -> Send:
        """A `send` that notes whether the code in `path` was right."""
        match = _CODE.match(path)
        if not match:
            return send
        key = f"{address} {tidy_code(match[1])}"
        if key in self._found:
            return send
        self._misses.require(address)

        async def note(message: Message) -> None:
            if message.get("status") == 404 or message.get("code") == 4404:
                self._misses.spend(address)
            elif message.get("status") == 200 or message["type"] == "websocket.send":
                self._found.keep(key, None)
            await send(message)

        return note
