"""Codes, which people read aloud, and device tokens, which nobody should."""

import hashlib
import re
import secrets

# No vowels, so no words; nothing that is mistaken for 0 or 1.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(6))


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
