"""From a link to a seat. The token is kept, so that the same link leads back to it."""

import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.identity.codes import digest, is_token, new_token, tidy_code
from mexican_train.identity.names import is_same_name, tidy_name
from mexican_train.terminal.remote import Line, Refused, RemoteSeat
from mexican_train.terminal.saves import folder, write_whole
from mexican_train.terminal.wording import sentence
from mexican_train.wording.catalogue import _

_ABOUT_THE_NAME = ("name_empty", "name_too_long", "name_taken")
_INVALID = 422
_EXAMPLE = "http://192.168.1.20:8000/t/BCD234"


def read_link(link: str) -> tuple[str, str | None]:
    """The table's address in the API, and a seat link's secret."""
    text = link.strip().strip("<>\"'")
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        found = re.fullmatch(r"(.*)/t/([A-Za-z0-9-]+)[/.]?", parts.path, re.IGNORECASE)
        if found and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            origin = f"{parts.scheme}://{parts.netloc.lower()}{found[1]}"
            secret = parse_qs(parts.fragment).get("seat", [None])[0]
            return f"{origin}/api/tables/{tidy_code(found[2])}", secret
    raise MexicanTrainError(
        _(
            "{link} is not an invite link: one looks like {example}",
            link=quoted(link),
            example=_EXAMPLE,
        )
    )


def take_seat(link: str, name: str | None, ask: Callable[[str], str]) -> RemoteSeat:
    address, secret = read_link(link)
    line, is_seated = _line_to(address, kept_as=address)
    if secret:
        try:
            line.request("POST", "/claim", secret=secret)
        except Refused:
            if not is_seated:  # otherwise this is the link that was used to get the seat
                raise
    elif not is_seated:
        _join(line, name, ask)
    return RemoteSeat(line)


def seat_bot(link: str, name: str) -> RemoteSeat:
    """Each name has its own token, so bots and a person can share a computer."""
    address, secret = read_link(link)
    if secret:
        raise MexicanTrainError(_("a bot joins by the invite link, not by a person's seat link"))
    labelled = _("{name} (bot)", name=tidy_name(name))
    line, is_seated = _line_to(address, kept_as=f"{address} {name}")
    if not is_seated:
        line.request("POST", "/join", name=labelled)
    return RemoteSeat(line, wants_plans=False)


def _line_to(address: str, kept_as: str) -> tuple[Line, bool]:
    """A line with its token, and whether that has a seat already."""
    line, kept = Line(address), folder("seats") / digest(kept_as)[:32]
    with suppress(OSError):
        token = kept.read_text(encoding="ascii", errors="replace").strip()
        line.token = token if is_token(token) else None
    is_seated = line.request("GET")["seat"] is not None
    if line.token is None:
        # Kept before it is used, so that a seat isn't lost with the answer that grants it.
        line.token = new_token()
        write_whole(kept, line.token)
    return line, is_seated


def _join(line: Line, name: str | None, ask: Callable[[str], str]) -> None:
    problem = ""
    while True:
        try:
            typed = ask(problem + _("Your name:") + " ") if name is None else name
            line.request("POST", "/join", name=typed)
            return
        except EOFError:
            raise MexicanTrainError(_("joining takes a name: give one with --name")) from None
        except Refused as refusal:
            if name is not None or not _is_about_the_name(refusal, line, typed):
                raise
            problem = f"{sentence(refusal)}\n"


def _is_about_the_name(refusal: Refused, line: Line, typed: str) -> bool:
    if refusal.code:
        return refusal.code in _ABOUT_THE_NAME
    # An older server sends no code, but a name is all that it could find invalid here.
    players = line.request("GET")["players"]
    return refusal.status == _INVALID or any(is_same_name(it["name"], typed) for it in players)
