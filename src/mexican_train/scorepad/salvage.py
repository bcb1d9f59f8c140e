"""What can still be had of a pad whose log or summary is damaged."""

from collections.abc import Sequence

from mexican_train.scorepad.pad import Pad
from mexican_train.scorepad.shelf import KIND, Shelf
from mexican_train.shared.errors import NotNow
from mexican_train.store.damage import sound_steps
from mexican_train.store.events import Event, replay
from mexican_train.store.logs import Store
from mexican_train.store.summaries import Summariser


def mend_pad_summaries(store: Store) -> None:
    store.summarisers[KIND] = Summariser(Pad, Shelf(store).pads.listing)


def sound_pad(code: str, log: Sequence[tuple[int, Event]]) -> Pad:
    """The pad as it stood before the damage."""
    trial = Pad(code)
    last = max((trial.seq for _ in sound_steps(trial, log, [])), default=0)
    pad = Pad(code)  # the event that failed may have been half applied to the other
    replay(pad, [step for step in log if step[0] <= last])
    if not pad.setup.players:
        raise NotNow("nothing of this pad can be read: restore it from a backup")
    return pad
