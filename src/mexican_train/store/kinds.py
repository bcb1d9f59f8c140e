"""A kind of log: how its events are stored, and what they add up to."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import Field, dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from mexican_train.game.errors import RulesError
from mexican_train.store.damage import BadEvent, Unknown, blaming
from mexican_train.store.errors import TooNew
from mexican_train.store.events import REVISED, StoredEvent
from mexican_train.store.summaries import Listing, Summary


class State(Protocol):
    """A frozen dataclass. `seq` is the place of the last event applied."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def seq(self) -> int: ...


S = TypeVar("S", bound=State)
E = TypeVar("E")

_UNKNOWN = {"union_tag_invalid", "unexpected_keyword_argument", "literal_error"}  # Pydantic's


class Codec(Generic[E]):
    """For a union of dataclasses that each have a `kind` and an `at`."""

    def __init__(self, union: Any, setup_kind: str, check: Callable[[E], object]) -> None:
        """An event of `setup_kind` holds only a `setup`, whose fields are stored bare.

        `check` raises Unknown for what the types let through.
        """
        # A field that was passed over would be lost when the setup is next written.
        self._events: TypeAdapter[E] = TypeAdapter(union, config=ConfigDict(extra="forbid"))
        self._setup_kind, self._check = setup_kind, check

    def write(self, event: E) -> StoredEvent:
        data = self._events.dump_python(event, mode="json")
        kind, at = data.pop("kind"), data.pop("at")
        return StoredEvent(kind, data["setup"] if kind == self._setup_kind else data, at)

    def read(self, stored: StoredEvent) -> E:
        data = stored.data
        if stored.kind == self._setup_kind:
            data = {"setup": {name: it for name, it in data.items() if name != REVISED}}
        at = min(stored.at, time.time())  # or a clock that was set back would stall every wait
        try:
            event = self._events.validate_python({**data, "kind": stored.kind, "at": at})
        except ValidationError as error:
            for it in error.errors():
                if it["type"] in _UNKNOWN or isinstance(it.get("ctx", {}).get("error"), RulesError):
                    raise Unknown(".".join(map(str, it["loc"])), it["msg"]) from error
            raise
        self._check(event)
        return event


@dataclass(frozen=True)
class Kind(Generic[S, E]):
    name: str
    blank: Callable[[str], S]
    apply: Callable[[S, E], S]
    codec: Codec[E]
    # The summary after some events, or None if they left it as it was.
    listing: Callable[[S, Sequence[E]], Listing | None] = lambda _state, _events: None
    shape: type[Summary] = Summary  # validated with the device that asks as its context
    # The kinds of event that outlive a checkpoint without being in it, and how many of them do.
    lasting: tuple[Sequence[str], int] = ((), 0)

    def recalling(self, code: str, earlier: Iterable[StoredEvent]) -> S:
        """What a checkpoint is applied to. Damage from before it doesn't stop play."""
        state = self.blank(code)
        for stored in earlier:
            with suppress(ValueError, Unknown):
                state = self.apply(state, self.codec.read(stored))
        return state

    def replay(self, state: S, log: Iterable[tuple[int, StoredEvent]]) -> tuple[S, Listing | None]:
        """The state and its summary after `log`. Whatever fails is a BadEvent."""
        events, seq = [], state.seq
        for seq, stored in log:
            with blaming(seq):
                events.append(self.codec.read(stored))
                state = self.apply(state, events[-1])
        with blaming(seq):  # some nonsense shows only when it is added up
            return replace(state, seq=seq), self.listing(state, events)

    def summarise(self, code: str, log: Iterable[tuple[int, StoredEvent]]) -> Listing | None:
        return self.replay(self.blank(code), log)[1]

    def sound_states(
        self, code: str, log: Iterable[tuple[int, StoredEvent]], faults: list[BadEvent]
    ) -> Iterator[S]:
        """The state after each event that can be trusted. After damage, that is a checkpoint."""
        state, expected = self.blank(code), 1
        for seq, stored in log:
            if seq != expected and "checkpoint" not in stored.data:
                continue
            try:
                with blaming(seq):
                    state = self.apply(state, self.codec.read(stored))
            except BadEvent as fault:
                if fault.is_newer:  # what came of skipping it could be wrong
                    raise TooNew(self.name, code) from fault
                faults.append(fault)
            else:
                expected = seq + 1
                yield state
