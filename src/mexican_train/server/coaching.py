"""The coach's own processes, so that a hint or a review never slows a table."""

import secrets
from collections.abc import Callable, Sequence
from typing import TypeVar

from mexican_train.background.worker import Worker, WorkerLost
from mexican_train.coach.findings import Findings, RoundReview
from mexican_train.coach.hints import Hint, suggest
from mexican_train.coach.review import review_round
from mexican_train.decoding import text_of
from mexican_train.game.errors import RecordError
from mexican_train.game.match import Match
from mexican_train.game.record import parse_record
from mexican_train.game.view import View
from mexican_train.server.errors import TooMany, Unavailable
from mexican_train.table.replay import Steps, steps_of
from mexican_train.wording.said import Said

T = TypeVar("T")

_MOST_WAITING = 8
_LIMIT_SECONDS = 600.0  # the very first job compiles


class Coaching:
    def __init__(self) -> None:
        # Apart, so that a hint doesn't wait behind someone's review.
        self._quick, self._slow = Worker("hints"), Worker("reviews")

    @property
    def is_busy(self) -> bool:
        return self._quick.jobs + self._slow.jobs > 0

    async def hint(self, view: View, names: Sequence[str]) -> Hint:
        found = await self._run(self._quick, suggest, view, names, secrets.randbits(32))
        return found.worded()

    async def steps(self, record: bytes, number: int) -> Steps:
        return await self._run(self._quick, _steps, record, number)

    async def ratings(self, record: bytes, number: int, seat: int, named: bool) -> RoundReview:
        return (await self.findings(record, number, seat, named)).worded()

    async def findings(self, record: bytes, number: int, seat: int, named: bool) -> Findings:
        return await self._run(self._slow, _ratings, record, number, seat, named)

    async def quickly(self, job: Callable[..., T], *arguments: object) -> T:
        return await self._run(self._quick, job, *arguments)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()

    async def _run(self, worker: Worker, job: Callable[..., T], *arguments: object) -> T:
        if worker.jobs >= _MOST_WAITING:
            raise TooMany("coach_busy")
        try:
            return await worker.run(job, *arguments, limit=_LIMIT_SECONDS)
        except WorkerLost as error:
            raise Unavailable("coach_stopped") from error


def _steps(record: bytes, number: int) -> Steps:
    return steps_of(_with_round(record, number), number - 1)


def _ratings(record: bytes, number: int, seat: int, named: bool) -> Findings:
    match = _with_round(record, number)
    if not 0 <= seat < len(match.players):
        raise RecordError("record_lacks_seat")
    return review_round(match, number - 1, seat, named=named)


def _with_round(record: bytes, number: int) -> Match:
    match = parse_record(text_of(record, Said("that_record")), Said("that_record"))
    if not match.rounds:
        raise RecordError("nothing_to_review")
    if not 1 <= number <= len(match.rounds):
        raise RecordError("record_lacks_round", last=len(match.rounds))
    return match
