"""Noticing that the machine has slept, or that its clock has been set."""

import time

BEAT_SECONDS = 0.5
_LONGEST_GAP = 3.0
_JITTER = 0.5  # a time service may step the clock back this little


class Waking:
    """Goes by the wall clock alone, since some systems' monotonic clocks run on in sleep."""

    def __init__(self) -> None:
        self._looked_at = time.time()
        self._woke_at = 0.0

    def latest(self) -> float:
        """When time last jumped, or 0. Whoever asks first after a jump already learns of it."""
        now = time.time()
        if not -_JITTER <= now - self._looked_at <= _LONGEST_GAP:
            self._woke_at = now
        self._looked_at = now
        return self._woke_at

    async def beat(self) -> None:
        """Call it every `BEAT_SECONDS`."""
        self.latest()
