"""A pad's whole log, rewritten because two people are one, or because one is to be forgotten.

Each function gives as many events as it got, and the setup that the pad goes on with.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mexican_train.identity.names import aliases
from mexican_train.scorepad.events import Entered, Event, SetUp, Setup, Undone
from mexican_train.scorepad.model import Pad


def merged(log: Sequence[Event], pad: Pad, former: str, heir: str) -> tuple[list[Event], Setup]:
    """A person enters one player's scores, so where both had a player, the former's is freed."""

    def change(setup: Setup) -> Setup:
        claim = None if any(it.device == heir for it in setup.players) else heir
        players = (replace(it, device=claim) if it.device == former else it for it in setup.players)
        keeper = heir if setup.keeper == former else setup.keeper
        return replace(setup, keeper=keeper, players=tuple(players))

    # One device's entry ends its redoing, so two that both wrote must stay two to be replayed.
    both_wrote = any(isinstance(it, Entered | Undone) and it.device == heir for it in log)
    writer = former if both_wrote else heir
    return [_changed(it, change, former, writer) for it in log], change(pad.setup)


def forgotten(log: Sequence[Event], pad: Pad, person: str) -> tuple[list[Event], Setup]:
    """The player that they said they were is renamed, and the next with a device keeps the pad."""
    theirs = {n for n, it in enumerate(pad.setup.players) if it.device == person}
    names = [name for it in log if isinstance(it, SetUp) for name in it.setup.names]
    renamed = dict(zip(theirs, aliases(names), strict=False))
    nobody = f"forgotten at {pad.seq}"
    successor = next((it.device for it in pad.setup.players if it.device not in (None, person)), "")

    def change(setup: Setup) -> Setup:
        players = (
            replace(
                it, name=renamed.get(n, it.name), device=None if it.device == person else it.device
            )
            for n, it in enumerate(setup.players)
        )
        keeper = successor or nobody if setup.keeper == person else setup.keeper
        return replace(setup, keeper=keeper, players=tuple(players))

    return [_changed(it, change, person, nobody) for it in log], change(pad.setup)


def _changed(event: Event, change: Callable[[Setup], Setup], former: str, writer: str) -> Event:
    if isinstance(event, SetUp):
        return replace(event, setup=change(event.setup))
    if isinstance(event, Entered | Undone) and event.device == former:
        return replace(event, device=writer)
    return event
