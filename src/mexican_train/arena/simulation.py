"""A whole simulation: hand out batches of deals, and add up their results."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from mexican_train.arena import files
from mexican_train.arena.batches import Batch, Tally
from mexican_train.arena.cluster import cluster_workers
from mexican_train.arena.matches import BotFailure, Contest
from mexican_train.arena.statistics import Interval
from mexican_train.arena.workers import Workers, local_workers
from mexican_train.game.errors import MexicanTrainError

_BATCH_SECONDS = 0.2
_MAX_BATCH = 4096  # deals
_MAX_GROWTH = 16  # a first deal may be unusually quick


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
    interrupted: bool = False


def run(
    contest: Contest,
    jobs: int = 1,
    on_games: Callable[[int], None] = lambda _games: None,
    cluster: str | None = None,
) -> Report:
    """Play the contest, telling `on_games` how many games are done: 0 when play starts.

    After Ctrl-C the report holds the deals that had finished, if any had.
    """
    contest.rules.hand_size(len(contest.bots))
    if contest.records:
        files.prepare_folder(contest.records)
    tally, seconds = Tally.empty(contest), 0.0
    hire = local_workers(contest, jobs) if cluster is None else cluster_workers(contest, cluster)
    try:
        with hire as workers:
            on_games(0)
            started = time.perf_counter()
            for batch in _play(workers, range(contest.deals)):
                files.save_records(contest, batch.records)
                tally, seconds = tally + batch.tally, time.perf_counter() - started
                on_games(tally.games)
    except KeyboardInterrupt:
        if not tally.games:
            raise
    except BotFailure as failure:
        raise MexicanTrainError(f"{failure}. {_keep_position(failure)}") from failure
    standings = [
        Standing(name, won.mean, won.share_interval(), scored.mean, scored.interval())
        for name, won, scored in zip(contest.bots, tally.wins, tally.points, strict=True)
    ]
    rounds = tally.games * len(contest.rules.engines)
    return Report(
        tally.games, rounds, seconds, contest.seed, standings, tally.games < contest.games
    )


def _play(workers: Workers, deals: range) -> Iterator[Batch]:
    """Batches are sized by the pace so far. Their sums are exact, so size changes no result."""
    under_way: set[Future[Batch]] = set()
    size = 1
    while deals or under_way:
        capacity = workers.capacity()
        while deals and len(under_way) < capacity:
            share = min(size, -(-len(deals) // capacity))  # so that all finish together
            under_way.add(workers.submit(deals[:share]))
            deals = deals[share:]
        # Without a timeout, Windows would not notice Ctrl-C.
        done, under_way = wait(under_way, timeout=0.5, return_when=FIRST_COMPLETED)
        for future in done:
            batch = future.result()
            fitting = int(_BATCH_SECONDS / max(batch.seconds_a_deal, 1e-9))
            size = max(1, min(fitting, size * _MAX_GROWTH, _MAX_BATCH))
            yield batch


def _keep_position(failure: BotFailure) -> str:
    try:
        path = files.save_position(failure.position)
    except MexicanTrainError as error:
        return f"The position was not saved: {error}"
    return f"To see the position: mexican-train replay {path}"
