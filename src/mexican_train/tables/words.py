"""Checking the names that people type."""

import unicodedata

from mexican_train.game.errors import MexicanTrainError

MAX_NAME = 24

# Control characters, halves of surrogate pairs, and marks that reverse the text after them.
_UNSAFE_CATEGORIES = {"Cc", "Cs"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def tidy(typed: str, what: str, limit: int) -> str:
    """One line of plain text of 1 to `limit` characters."""
    kept = (
        character
        for character in " ".join(typed.split())
        if unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(character) not in _REORDERING
    )
    text = unicodedata.normalize("NFC", "".join(kept)).strip()
    if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
        raise MexicanTrainError(f"{what} can't be empty")
    if len(text) > limit:
        raise MexicanTrainError(f"{what} can have at most {limit} characters")
    return text
