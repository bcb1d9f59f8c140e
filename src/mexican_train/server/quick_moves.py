"""A short cut for the one request that is made all evening."""

from fastapi import Request
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send

from mexican_train.identity.codes import is_private, tidy_code
from mexican_train.server.answers import act
from mexican_train.server.bodies import NewMove
from mexican_train.server.callers import any_device
from mexican_train.server.guards.sizes import replaying
from mexican_train.table.commands.play import Play

_JSON = (b"content-type", b"application/json")


class MoveRoute(APIRoute):
    """Solving a route's dependencies costs more than judging a move, so a plain one skips that.

    Anything else, such as a malformed move or one at a private table, goes the usual way.
    """

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        code = tidy_code(scope["path_params"]["code"])
        if scope["method"] == "POST" and _JSON in scope["headers"] and not is_private(code):
            request = Request(scope, receive)
            body = await request.body()
            if (move := _read(body)) and (device := await any_device(request)):
                play = Play(device, move.version, move.move, move.seat)
                answer = await act(request.app.state.tables, code, device, play, move.seat)
                await answer(scope, receive, send)
                return
            receive = replaying(body, receive)
        await super().handle(scope, receive, send)


def _read(body: bytes) -> NewMove | None:
    try:
        return NewMove.model_validate_json(body)
    except ValidationError:
        return None
