"""Pairing tiles with the places that they may lie in (Kuhn's method)."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


def holders(options: Mapping[T, Sequence[int]]) -> dict[int, T]:
    """Who gets each option, so that as many as possible have one. Earlier options are preferred."""
    holder: dict[int, T] = {}

    def serve(who: T, tried: set[int]) -> bool:
        for option in sorted(options[who], key=holder.__contains__):
            if option not in tried:
                tried.add(option)
                if option not in holder or serve(holder[option], tried):
                    holder[option] = who
                    return True
        return False

    for who in options:
        serve(who, set())
    return holder
