"""Table codes, which people read aloud, and device tokens, which nobody should."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from mexican_train.store.cache import LogCache
from mexican_train.store.errors import Overtaken
from mexican_train.store.logs import Event

# No vowels, so no words; nothing that is mistaken for 0 or 1.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(6))


async def create_log(logs: LogCache[Any], events: Sequence[Event]) -> str:
    """Start a log under a code that nothing else has, and return the code."""
    while True:
        with suppress(Overtaken):
            await logs.create(code := new_code(), events)
            return code


def tidy_code(typed: str) -> str:
    """A code as it is stored, however it was typed."""
    return re.sub(r"[^A-Z0-9]", "", typed.upper())[:16]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def digest(token: str) -> str:
    """What is stored in place of a token. 256 random bits need no salt or slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
