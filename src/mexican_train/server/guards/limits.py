"""How much the server takes from one caller."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.identity.names import MAX_CHAT, MAX_NAME
from mexican_train.vision.limits import MOST_BYTES

_HIGHEST = 10**12


@dataclass(frozen=True)
class Limits:
    body: int = 64 * 1024  # bytes
    upload: int = 2 * 1024 * 1024  # bytes
    photo: int = MOST_BYTES
    message: int = 1024  # bytes, sent to us on a WebSocket
    nesting: int = 16
    name: int = MAX_NAME
    chat: int = MAX_CHAT
    tables: int = 300  # per address per hour
    guesses: int = 200  # per address per hour
    sockets: int = 200  # per address, open at once
    changes: int = 600  # per device per minute, apart from moves
    table_bytes: int = 16_000_000
    pad_bytes: int = 4_000_000
    events: int = 10_000  # at a table since its last deal, or on a pad
    address_bytes: int = 64_000_000  # per day

    @property
    def changes_per_address(self) -> int:
        """Tokens are free, so addresses have a share too. `sockets` says how crowded one may be."""
        return self.changes * max(2, self.sockets // 40)

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """The usual limits, changed by each NAME=VALUE."""
        names = [field.name for field in fields(cls)]
        changed = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            name = name.strip().lower()
            if name not in names:
                raise MexicanTrainError(
                    f"there is no limit {quoted(name)}: choose from {', '.join(names)}"
                )
            try:
                changed[name] = int(value.replace(",", ""))
            except ValueError:
                changed[name] = 0
            if not 1 <= changed[name] <= _HIGHEST:
                raise MexicanTrainError(
                    f"the limit {name} takes a whole number from 1 to {_HIGHEST:,}, "
                    f"as in {name}={getattr(cls, name)}, not {quoted(value)}"
                )
        return cls(**changed)
