"""Checking the names and chat that people type."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from itertools import count
from typing import NamedTuple

from mexican_train.game.errors import MexicanTrainError, NotNow

MAX_NAME = 24
MAX_CHAT = 300

# Control characters, halves of surrogate pairs, and marks that reverse the text after them.
_UNSAFE_CATEGORIES = {"Cc", "Cs"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and signs that Unicode doesn't call invisible, and that draw nothing all the same.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")
_IGNORABLE = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class Lengths(NamedTuple):
    name: int = MAX_NAME
    chat: int = MAX_CHAT


_USUAL_LENGTHS = Lengths()
# The server sets its operator's choice for each request.
lengths = ContextVar("lengths", default=_USUAL_LENGTHS)


def tidy_name(typed: str) -> str:
    if not (name := _one_line(typed)):
        raise MexicanTrainError("name_empty")
    if len(name) > lengths.get().name:
        raise MexicanTrainError("name_too_long", count=lengths.get().name)
    return name


def tidy_chat(typed: str) -> str:
    if not (text := _one_line(typed)):
        raise MexicanTrainError("message_empty")
    if len(text) > lengths.get().chat:
        raise MexicanTrainError("message_too_long", count=lengths.get().chat)
    return text


def free_name(names: Sequence[str], typed: str, for_seat: int | None = None) -> str:
    """A name that no other seat has."""
    return unused_name(names, tidy_name(typed), for_seat)


def unused_name(names: Sequence[str], name: str, for_seat: int | None) -> str:
    """The same check for a stored name, which today's limit on length doesn't bind."""
    if any(n != for_seat and is_same_name(other, name) for n, other in enumerate(names)):
        raise NotNow("name_taken", name=name)
    return name


def aliases(taken: Sequence[str]) -> Iterator[str]:
    """Names for people who have been forgotten."""
    names = ("Anon" if number == 1 else f"Anon {number}" for number in count(1))
    return (it for it in names if not any(is_same_name(it, name) for name in set(taken)))


def is_same_name(one: str, other: str) -> bool:
    """But for capitals, and characters that can't be seen."""
    return _as_seen(one) == _as_seen(other)


def _as_seen(name: str) -> list[str]:
    shown = (each for each in _IGNORABLE.sub("", name) if unicodedata.category(each) != "Cf")
    return "".join(shown).casefold().split()


def _one_line(typed: str) -> str:
    """Plain text; empty if nothing in it can be seen."""
    kept = (
        character
        for character in " ".join(typed.translate(_BLANKS).split())
        if unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(character) not in _REORDERING
    )
    text = unicodedata.normalize("NFC", "".join(kept)).strip()
    return text if any(unicodedata.category(character)[0] in "LNPS" for character in text) else ""
