"""Codes, which people read aloud, and device tokens, which nobody should."""

import hashlib
import re
import secrets

# No vowels, so no words; nothing that is mistaken for 0 or 1.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_PRIVATE = "OWN"  # its vowel is in no other code
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_code() -> str:
    return _letters(6)


def new_private_code() -> str:
    """For a table that only its player may see. Other tables pay nothing for the check."""
    return _PRIVATE + new_code()


def is_private(code: str) -> bool:
    return code.startswith(_PRIVATE)


def tidy_code(typed: str) -> str:
    """A code as it is stored, however it was typed."""
    return _plain(typed)[:16]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def digest(token: str) -> str:
    """What is stored in place of a token. 256 random bits need no salt or slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_secret(groups: int) -> str:
    """One that can be typed, in groups of four. Each group holds 19 random bits."""
    return "-".join(_letters(4) for _ in range(groups))


def secret_digest(typed: str) -> str:
    """What is stored in place of a secret, however it was typed."""
    return digest(_plain(typed))


def new_person() -> str:
    """An id like a token's digest, which no token has."""
    return secrets.token_hex(32)


def _letters(count: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(count))


def _plain(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", typed.upper())
