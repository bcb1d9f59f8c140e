"""A batch of deals, which is what a process or a cluster's worker plays at a time."""

import sys
import time
from contextlib import redirect_stdout
from dataclasses import dataclass
from math import lcm

import numpy as np

from mexican_train import bots, fast
from mexican_train.arena import entrants
from mexican_train.arena.matches import Contest, play_deal
from mexican_train.arena.statistics import Average
from mexican_train.game.round import Round
from mexican_train.game.rules import MAX_PLAYERS
from mexican_train.game.winning import outcome

_PARTS_OF_A_WIN = lcm(*range(1, MAX_PLAYERS + 1))  # any number of winners can share it evenly
_REHEARSED_CHOICES = 8


@dataclass(slots=True)
class Tally:
    """Sums over some deals, in the order of `Contest.bots`. Its size never grows."""

    games: int
    wins: list[Average]
    points: list[Average]

    @classmethod
    def empty(cls, contest: Contest) -> "Tally":
        return cls(0, [Average() for _ in contest.bots], [Average() for _ in contest.bots])

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            [own + more for own, more in zip(self.wins, other.wins, strict=True)],
            [own + more for own, more in zip(self.points, other.points, strict=True)],
        )


@dataclass(frozen=True, slots=True)
class Batch:
    tally: Tally
    records: dict[int, str]
    seconds_a_deal: float


def is_compiled(contest: Contest) -> bool:
    if contest.records or not set(contest.bots) <= set(bots.NAMES) or not fast.is_available():
        return False
    from mexican_train.bots.compiled.players import NAMES

    return set(contest.bots) <= set(NAMES)


def warm_up(contest: Contest) -> None:
    """Load and compile all that this process needs, so that a batch's time is play alone."""
    if is_compiled(contest):
        play_batch(contest, range(1))
        return
    for name in dict.fromkeys(contest.bots):
        with redirect_stdout(sys.stderr):
            bot = entrants.build(name, seed=0)
        if name in bots.NAMES:
            _rehearse(bot, contest)


def play_batch(contest: Contest, deals: range) -> Batch:
    started = time.perf_counter()
    tally = Tally.empty(contest)
    records: dict[int, str] = {}
    if is_compiled(contest):
        whole = deals[: contest.games // len(contest.bots) - deals.start]
        for alike in filter(None, (whole, deals[len(whole) :])):
            _play_compiled(contest, alike, tally)
    else:
        for deal in deals:
            records |= _play_readable(contest, deal, tally)
    return Batch(tally, records, (time.perf_counter() - started) / len(deals))


def _play_compiled(contest: Contest, deals: range, tally: Tally) -> None:
    """Every one of `deals` has as many games as the first."""
    from mexican_train.bots.compiled.matches import play_deals, play_deals_by_round

    games = len(contest.games_of(deals[0]))
    matches = contest.rules, contest.bots, contest.seeds(deals), games
    rounds = None if contest.rules.tie_break == "shared" else play_deals_by_round(*matches)
    totals = play_deals(*matches) if rounds is None else rounds.sum(axis=2)
    by_bot = np.ascontiguousarray(totals.T)  # NumPy sums far faster along the long axis
    won = by_bot == by_bot.min(axis=0)
    if rounds is not None:
        everyone = range(len(contest.bots))
        for game, deal in np.argwhere(won.sum(axis=0) > 1):
            winners = outcome(contest.rules, rounds[deal, game].tolist(), everyone).winners
            won[:, game, deal] = [entrant in winners for entrant in everyone]
    wins = (won * (_PARTS_OF_A_WIN // won.sum(axis=0))).sum(axis=1)
    for entrant, points in enumerate(by_bot.sum(axis=1)):
        tally.wins[entrant].add_deals(wins[entrant], games, _PARTS_OF_A_WIN)
        tally.points[entrant].add_deals(points, games * len(contest.rules.engines))
    tally.games += games * len(deals)


def _play_readable(contest: Contest, deal: int, tally: Tally) -> dict[int, str]:
    result = play_deal(contest, deal)
    for entrant, points in enumerate(result.points):
        tally.wins[entrant].add_deal(result.wins[entrant], result.games)
        tally.points[entrant].add_deal(points, result.games * len(contest.rules.engines))
    tally.games += result.games
    return result.records


def _rehearse(bot: bots.Bot, contest: Contest) -> None:
    """A searching bot compiles when it first has a real choice, so give it a few."""
    rules, choices = contest.rules, 0
    for seed in range(_REHEARSED_CHOICES):
        game = Round.deal(rules, players=len(contest.bots), engine=rules.engines[0], seed=seed)
        while game.turn is not None and choices < _REHEARSED_CHOICES:
            choices += len(game.legal_moves) > 1
            game.play(bot.choose(game.view(game.turn)))
