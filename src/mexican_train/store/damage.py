"""Keeping a damaged row's harm to its own log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from mexican_train.store.errors import Damaged, TooNew

_log = logging.getLogger(__name__)


class Unknown(Exception):
    """A well-formed event with a kind, a field or a choice that this release doesn't have."""


class BadEvent(Exception):
    """For the operator only, since the cause can name a hidden tile."""

    def __init__(self, seq: object, cause: object) -> None:
        super().__init__(f"event {seq}: {cause!r:.200}")
        self.is_newer = isinstance(cause, Unknown)


class Damages:
    """Which logs can't be loaded. Each request tries again, so a mended one needs no restart."""

    def __init__(self) -> None:
        self._unloadable: set[str] = set()
        self._reported: set[tuple[str, str]] = set()
        self._too_new: set[str] = set()

    def refusal(self, kind: str, code: str) -> Damaged:
        return (TooNew if code in self._too_new else Damaged)(kind, code)

    def __contains__(self, code: str) -> bool:
        return code in self._unloadable

    def report(self, kind: str, code: str, cause: object, part: str = "log") -> None:
        if (code, part) not in self._reported:
            self._reported.add((code, part))
            if isinstance(cause, BadEvent) and cause.is_newer:
                advice = "is from a newer version, and is left alone. Upgrade this server"
                _log.error("The %s %s %s: %s", kind, code, advice, cause)
            else:
                _log.error("The %s of %s %s is damaged: %s", part, kind, code, cause)

    @contextmanager
    def loading(self, kind: str, code: str) -> Iterator[None]:
        """Turn a BadEvent into Damaged, which players may see."""
        try:
            yield
        except BadEvent as error:
            self._unloadable.add(code)
            (self._too_new.add if error.is_newer else self._too_new.discard)(code)
            self.report(kind, code, error)
            raise self.refusal(kind, code) from error
        if code in self._unloadable:
            self._unloadable.discard(code)
            self._reported.discard((code, "log"))


@contextmanager
def blaming(seq: int) -> Iterator[None]:
    """Whatever fails meanwhile is the fault of that event."""
    try:
        yield
    except Exception as error:
        raise BadEvent(seq, error) from error
