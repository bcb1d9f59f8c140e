"""Running score pads: take a command, decide, commit, publish."""

import asyncio
import time
from collections.abc import Sequence

from mexican_train.game.errors import NotNow, RulesError
from mexican_train.game.rules import Rules
from mexican_train.identity.codes import new_code
from mexican_train.live import needs
from mexican_train.scorepad.commands import Command, OpenAgain, PointToNext, decide
from mexican_train.scorepad.events import Event, SetUp
from mexican_train.scorepad.model import Pad, apply
from mexican_train.store.cache import LogCache
from mexican_train.store.damage import Unknown
from mexican_train.store.extracts import Extract
from mexican_train.store.kinds import Codec, Kind
from mexican_train.store.logs import Store
from mexican_train.store.summaries import Listing, Summary


class PadSummary(Summary):
    """Stored as JSON, so a new field needs a default."""

    winners: list[str] | None = None  # None in an older summary, which doesn't say
    ended_early: bool = False
    played_at: float = 0.0


def _listing(pad: Pad, _events: Sequence[Event]) -> Listing:
    setup = pad.setup
    summary = {
        "status": "finished" if pad.current is None else "playing",
        "players": [setup.players[n].name for n in setup.listed],
        "round": min(pad.rounds_begun, len(setup.engines)),
        "rounds": len(setup.engines),
        "winners": [setup.players[n].name for n in pad.outcome.winners],
        "ended_early": setup.ended_early,
        "played_at": pad.played_at,
    }
    return Listing(summary, {setup.keeper, *(it.device for it in setup.players if it.device)})


def _require_known(event: Event) -> None:
    if isinstance(event, SetUp):
        try:
            Rules.from_dict(event.setup.rules)
        except RulesError as error:
            raise Unknown("rules", str(error)) from error


PADS: Kind[Pad, Event] = Kind(
    "pad", Pad, apply, Codec(Event, "setup", _require_known), _listing, PadSummary
)


class LivePads:
    def __init__(self, store: Store) -> None:
        self._logs = LogCache(store, PADS)
        self._playing_again = asyncio.Lock()
        self.read, self.refresh = self._logs.read, self._logs.refresh
        self.census = self._logs.census
        self.watch, self.running = self._logs.follow, self._logs.running

    async def open(self, command: Command) -> str:
        """Open a pad, and return its code."""
        return await self._logs.create(new_code, decide(Pad(""), command, time.time()))

    async def do(self, code: str, command: Command) -> Pad:
        """The pad once the command's events are committed, and its watchers have been told."""
        return await self._logs.change(
            code,
            lambda pad: decide(pad, command, time.time()),
            lambda pad: needs.on_pad(pad, command),
        )

    async def play_again(self, code: str, device: str) -> Pad:
        """This pad, once it points to the same people's next. Asking twice opens only one."""
        async with self._playing_again:
            last = await self.read(code)
            if last.setup.next_pad:
                return last
            opened = await self.open(OpenAgain(device, last))
            return await self.do(code, PointToNext(device, opened))


def salvaged(extract: Extract) -> Pad:
    """A damaged pad as it stood before the damage."""
    pad = Pad(extract.code)
    for sound in PADS.sound_states(extract.code, extract.decoded().events, []):
        pad = sound
    if not pad.setup.players:
        raise NotNow("pad_unreadable")
    return pad
