"""Who is to be shown each change to a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context, copy_context
from typing import Generic, TypeVar

from mexican_train.background.chores import surviving

S = TypeVar("S")


class Followers(Generic[S]):
    def __init__(self) -> None:
        self._by_code: dict[str, dict[Callable[[S], None], tuple[Context, Callable[[], None]]]] = {}

    def __contains__(self, code: str) -> bool:
        return code in self._by_code

    def __len__(self) -> int:
        return len(self._by_code)

    @contextmanager
    def joined(
        self, code: str, follower: Callable[[S], None], leave: Callable[[], None]
    ) -> Iterator[None]:
        """`leave` is called if the log is deleted or damaged."""
        followers = self._by_code.setdefault(code, {})
        followers[follower] = copy_context(), leave
        try:
            yield
        finally:
            del followers[follower]
            if not followers:
                del self._by_code[code]

    def show(self, code: str, state: S) -> None:
        """Each follower runs in the context that it joined in, and so in its own language."""
        for follower, (context, _leave) in self._by_code.get(code, {}).items():
            with surviving(f"showing {code} to a follower"):
                context.run(follower, state)

    def dismiss(self, code: str) -> None:
        for _context, leave in self._by_code.get(code, {}).values():
            leave()
