"""Turning a caller away."""

from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from mexican_train.server.problems import problem


class Refusal(Exception):
    def __init__(self, status: int, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self._headers = {"Retry-After": str(retry_after)} if retry_after else None

    async def answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            response = problem(Request(scope), self.status, str(self), self._headers)
            await response(scope, receive, send)
            return
        # A page can't read why a handshake failed, but it can read why a socket closed.
        await receive()
        await send({"type": "websocket.accept"})
        reason = str(self).encode()[:120].decode(errors="ignore")
        await send({"type": "websocket.close", "code": 4000 + self.status, "reason": reason})
