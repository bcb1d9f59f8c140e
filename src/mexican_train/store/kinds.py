"""A kind of log: how its events are stored, and what they add up to."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import Field, dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import TypeAdapter

from mexican_train.store.damage import BadEvent, blaming
from mexican_train.store.events import StoredEvent
from mexican_train.store.summaries import Listing, Summary


class State(Protocol):
    """A frozen dataclass. `seq` is the place of the last event applied."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def seq(self) -> int: ...


S = TypeVar("S", bound=State)
E = TypeVar("E")


class Codec(Generic[E]):
    """For a union of dataclasses that each have a `kind` and an `at`."""

    def __init__(self, events: TypeAdapter[E], setup_kind: str) -> None:
        """An event of `setup_kind` holds only a `setup`, whose fields are stored bare."""
        self._events, self._setup_kind = events, setup_kind

    def write(self, event: E) -> StoredEvent:
        data = self._events.dump_python(event, mode="json")
        kind, at = data.pop("kind"), data.pop("at")
        return StoredEvent(kind, data["setup"] if kind == self._setup_kind else data, at)

    def read(self, stored: StoredEvent) -> E:
        data = {"setup": stored.data} if stored.kind == self._setup_kind else stored.data
        at = min(stored.at, time.time())  # or a clock that was set back would stall every wait
        return self._events.validate_python({**data, "kind": stored.kind, "at": at})


@dataclass(frozen=True)
class Kind(Generic[S, E]):
    name: str
    blank: Callable[[str], S]
    apply: Callable[[S, E], S]
    codec: Codec[E]
    # The summary after some events, or None if they left it as it was.
    listing: Callable[[S, Sequence[E]], Listing | None] = lambda _state, _events: None
    shape: type[Summary] = Summary  # validated with the device that asks as its context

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
                faults.append(fault)
            else:
                expected = seq + 1
                yield state
