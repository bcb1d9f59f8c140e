"""Spreading out an address's changes, so that a minute's allowance can't be spent in a rush."""

_BURST = 20  # more than a roomful of people tap at once
_REMEMBERED = 10_000


class Spacing:
    def __init__(self, per_minute: int) -> None:
        self._gap = 60 / per_minute
        self._free_at: dict[str, float] = {}

    def wait_for(self, address: str, now: float) -> float:
        """Book the address's next turn, and return the seconds until it."""
        if len(self._free_at) > _REMEMBERED:
            self._free_at.clear()  # which only allows each another burst
        free_at = self._free_at[address] = max(now, self._free_at.get(address, now)) + self._gap
        return max(0.0, free_at - now - _BURST * self._gap)
