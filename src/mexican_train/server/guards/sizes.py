"""Reading a request's body, unless it is too big or too deep."""

import re

from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive

from mexican_train.game.errors import MexicanTrainError
from mexican_train.server.errors import TooBig

# The closing quote is optional so that a string without one is passed over once, not many times.
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


async def read_body(receive: Receive, declared: bytes, limit: int) -> bytes:
    size = int(declared) if declared.isdigit() else 0
    body = bytearray()
    while size <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        size = len(body)
        if size <= limit and not message.get("more_body"):
            return bytes(body)
    raise TooBig("body_too_big", count=limit)


def check_nesting(body: bytes, limit: int) -> None:
    if body.count(b"[") + body.count(b"{") <= limit:
        return
    depth = 0
    for bracket in _ALL_BUT_BRACKETS.sub(b"", body):
        depth += 1 if bracket in b"[{" else -1
        if depth > limit:
            raise MexicanTrainError("body_too_deep", depth=limit)


def replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that starts with a body that has already been read."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
