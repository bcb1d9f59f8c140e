"""A whole simulation: share the deals between processes, and add up their results."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass
from math import inf
from multiprocessing import get_context
from pathlib import Path

from mexican_train.arena import entrants
from mexican_train.arena.matches import Contest, DealResult, play_deal
from mexican_train.arena.statistics import Average, Interval
from mexican_train.game.errors import MexicanTrainError

_MAX_PROCESSES = 61  # the most that Windows can wait for
_DEALS_QUEUED_PER_PROCESS = 4


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    win_rate: float
    win_rate_interval: Interval | None
    points_per_round: float
    points_per_round_interval: Interval | None


@dataclass(frozen=True, slots=True)
class Report:
    games: int
    rounds: int
    seconds: float
    seed: int
    bots: list[Standing]


def run(contest: Contest, jobs: int = 1, on_games: Callable[[int], None] | None = None) -> Report:
    """Play the contest. `on_games` is told how many more games have finished."""
    contest.rules.hand_size(len(contest.bots))
    with redirect_stdout(sys.stderr):
        for name in contest.bots:
            entrants.build(name, seed=0)
    if contest.records:
        _prepare_folder(contest.records)

    rounds = len(contest.rules.engines)
    wins = [Average() for _ in contest.bots]
    points = [Average() for _ in contest.bots]
    started, finished = inf, -inf
    for result in _play_deals(contest, jobs):
        for entrant in range(len(contest.bots)):
            wins[entrant].add_deal(result.wins[entrant], result.games)
            points[entrant].add_deal(result.points[entrant], result.games * rounds)
        started, finished = min(started, result.started), max(finished, result.finished)
        if on_games:
            on_games(result.games)
    standings = [
        Standing(name, won.mean, won.share_interval(), scored.mean, scored.interval())
        for name, won, scored in zip(contest.bots, wins, points, strict=True)
    ]
    return Report(
        contest.games, contest.games * rounds, finished - started, contest.seed, standings
    )


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise MexicanTrainError(f"{folder} is a file: records need a folder") from error
    except OSError as error:
        raise MexicanTrainError(f"can't make the folder {folder}: {error.strerror}") from error
    if any(folder.glob("match-*.json")):
        raise MexicanTrainError(f"{folder} already holds records: choose another folder")


def _play_deals(contest: Contest, jobs: int) -> Iterator[DealResult]:
    processes = min(jobs, contest.deals, os.cpu_count() or 1, _MAX_PROCESSES)
    if processes == 1:
        yield from (play_deal(contest, deal) for deal in range(contest.deals))
        return
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _end_on_ctrl_c)
    queued: deque[Future[DealResult]] = deque()
    try:
        for deal in range(contest.deals):
            queued.append(pool.submit(play_deal, contest, deal))
            if len(queued) == processes * _DEALS_QUEUED_PER_PROCESS:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    except BrokenProcessPool as error:
        raise MexicanTrainError("a process died while playing: try again with --jobs 1") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _end_on_ctrl_c() -> None:
    # Dying at once, without a traceback, also stops a bot that is stuck in a loop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
