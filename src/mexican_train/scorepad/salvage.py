"""What can still be had of a pad whose log or summary is damaged."""

from collections.abc import Sequence

from mexican_train.game.errors import NotNow
from mexican_train.scorepad.pad import Pad
from mexican_train.scorepad.shelf import PADS
from mexican_train.store.events import StoredEvent


def sound_pad(code: str, log: Sequence[tuple[int, StoredEvent]]) -> Pad:
    """The pad as it stood before the damage."""
    *_, pad = Pad(code), *PADS.sound_states(code, log, [])
    if not pad.setup.players:
        raise NotNow("nothing of this pad can be read: restore it from a backup")
    return pad
