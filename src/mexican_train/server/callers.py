"""Who is asking, and about which table."""

from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic import AfterValidator
from starlette.requests import HTTPConnection

from mexican_train.identity.codes import digest, is_token, new_token, tidy_code
from mexican_train.live.pads import LivePads
from mexican_train.live.people import LivePeople
from mexican_train.live.push.notifier import Notifier
from mexican_train.live.reviews import Reviews
from mexican_train.live.tables import LiveTables
from mexican_train.server.errors import Unidentified
from mexican_train.store.logs import Store
from mexican_train.table.commands import Whom

COOKIE = "mexican_train"
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


def token_of(connection: HTTPConnection) -> str | None:
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":  # a proxy's own Basic password is not ours to judge
            if not is_token(token.strip()):
                raise Unidentified("bad_token")
            return token.strip()
    cookie = connection.cookies.get(COOKIE, "")
    return cookie if is_token(cookie) else None


def remember(request: Request, response: Response, token: str | None = None) -> None:
    """Give a browser its lasting token, or renew the one that it has."""
    response.set_cookie(
        COOKIE,
        token or token_of(request) or new_token(),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


async def any_device(connection: HTTPConnection) -> str | None:
    token = token_of(connection)
    return await _person(connection, token) if token else None


async def _person(connection: HTTPConnection, token: str) -> str:
    """The same id for all of a person's tokens. Tables and pads call it a device."""
    person = await (await _people(connection)).who(digest(token))
    connection.state.caller = digest(token), person
    if guests := connection.app.state.guests:
        guests.note(person)
    return person


def while_same_caller(socket: HTTPConnection) -> AbstractAsyncContextManager[None]:
    """Ends a socket whose browser has been dropped, merged or forgotten since it connected."""
    people: LivePeople = socket.app.state.people
    caller = getattr(socket.state, "caller", None)
    return people.as_long_as(*caller) if caller else nullcontext()


async def _known_device(connection: HTTPConnection) -> str:
    if device := await any_device(connection):
        return device
    raise Unidentified("token_needed")


async def _new_or_known_token(request: Request, response: Response) -> str:
    token = token_of(request) or new_token()
    remember(request, response, token)
    return token


Token = Annotated[str, Depends(_new_or_known_token)]


async def _token_holder(request: Request, token: Token) -> str:
    return await _person(request, token)


async def _people(connection: HTTPConnection) -> LivePeople:
    people: LivePeople = connection.app.state.people
    return people


async def _store(connection: HTTPConnection) -> Store:
    store: Store = connection.app.state.store
    return store


async def _pads(connection: HTTPConnection) -> LivePads:
    pads: LivePads = connection.app.state.pads
    return pads


async def _tables(connection: HTTPConnection) -> LiveTables:
    tables: LiveTables = connection.app.state.tables
    return tables


async def _reviews(connection: HTTPConnection) -> Reviews:
    reviews: Reviews = connection.app.state.reviews
    return reviews


async def _notifier(connection: HTTPConnection) -> Notifier:
    notifier: Notifier = connection.app.state.notifier
    return notifier


async def _whom(
    seat: int,
    player: Annotated[
        str | None, Query(description="The `id` of whom you mean, which makes it safe to repeat.")
    ] = None,
) -> Whom:
    return Whom(seat, player)


Anyone = Annotated[str | None, Depends(any_device)]
Device = Annotated[str, Depends(_known_device)]
TokenHolder = Annotated[
    str, Depends(_token_holder)
]  # as `Device`, for a route that gives a `Token`
People = Annotated[LivePeople, Depends(_people)]
Tables = Annotated[LiveTables, Depends(_tables)]
Player = Annotated[Whom, Depends(_whom)]
TheStore = Annotated[Store, Depends(_store)]
TheReviews = Annotated[Reviews, Depends(_reviews)]
TheNotifier = Annotated[Notifier, Depends(_notifier)]
Pads = Annotated[LivePads, Depends(_pads)]
Code = Annotated[str, AfterValidator(tidy_code)]
