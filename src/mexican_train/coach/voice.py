"""How the coach refers to the player whose move it is discussing."""

from typing import NamedTuple


class Voice(NamedTuple):
    """The words that stand where a sentence to the reader would have these."""

    you: str = "you"
    your: str = "your"
    opening_you: str = "You"
    opening_your: str = "Your"
    # For a sentence that has named the player already.
    them: str = "you"
    their: str = "your"
    # The verbs that follow `you`.
    have: str = "have"
    hold: str = "hold"

    @classmethod
    def about(cls, name: str) -> "Voice":
        return cls(name, f"{name}'s", name, f"{name}'s", "them", "their", "has", "holds")


YOU = Voice()
