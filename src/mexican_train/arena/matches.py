"""Playing one deal: the decks of a whole match, once for each rotation of the seats."""

import json
import sys
import traceback
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from fractions import Fraction
from hashlib import blake2b
from pathlib import Path

from mexican_train import bots
from mexican_train.arena import entrants
from mexican_train.bots.splitmix import SplitMix64
from mexican_train.game.errors import IllegalMove, MexicanTrainError, quoted
from mexican_train.game.match import Match
from mexican_train.game.record import to_record
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile, full_set


@dataclass(frozen=True, slots=True)
class Contest:
    """All that a process needs to play any deal of a simulation."""

    bots: tuple[str, ...]
    rules: Rules
    games: int
    seed: int
    records: Path | None = None

    @property
    def deals(self) -> int:
        return -(-self.games // len(self.bots))

    def games_of(self, deal: int) -> range:
        return range(deal * len(self.bots), min(self.games, (deal + 1) * len(self.bots)))

    def seeds(self, deals: Iterable[int]) -> list[int]:
        """Where the generator of each deal starts."""
        first = int.from_bytes(blake2b(str(self.seed).encode(), digest_size=8).digest())
        return [SplitMix64(first + deal).next() for deal in deals]


class BotFailure(MexicanTrainError):
    """A bot crashed or played illegally. `position` is the record up to its turn, as JSON."""

    position: str


@dataclass(frozen=True, slots=True)
class DealResult:
    """Each bot's wins and points over the games of one deal, in the order of `Contest.bots`."""

    games: int
    wins: list[Fraction]
    points: list[int]
    records: dict[int, str]  # as JSON, by the game's number; empty unless they were asked for


def play_deal(contest: Contest, deal: int) -> DealResult:
    """The result depends on the contest and the deal's number alone."""
    players = len(contest.bots)
    generator = SplitMix64(*contest.seeds([deal]))
    decks = [_shuffled(contest.rules, generator) for _ in contest.rules.engines]
    labels = entrants.labels(contest.bots)
    wins, points = [Fraction(0)] * players, [0] * players
    games, records = contest.games_of(deal), {}
    for game in games:
        seated = [(seat - game) % players for seat in range(players)]
        match = Match(contest.rules, [labels[entrant] for entrant in seated])
        # What a user's bot prints must not end up in the JSON on standard output.
        with redirect_stdout(sys.stderr):
            _play_match(match, decks, [contest.bots[entrant] for entrant in seated], generator)
        for seat in match.winners:
            wins[seated[seat]] += Fraction(1, len(match.winners))
        for entrant, total in zip(seated, match.totals, strict=True):
            points[entrant] += total
        if contest.records:
            records[game] = json.dumps(to_record(match))
    return DealResult(len(games), wins, points, records)


def _shuffled(rules: Rules, generator: SplitMix64) -> list[Tile]:
    deck = list(full_set(rules.set))
    for last in range(len(deck) - 1, 0, -1):
        other = generator.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def _play_match(
    match: Match, decks: Sequence[Sequence[Tile]], names: Sequence[str], generator: SplitMix64
) -> None:
    seated = [entrants.build(name, generator.next()) for name in names]
    for deck in decks:
        game = match.deal(deck=deck)
        while (seat := game.turn) is not None:
            if len(game.legal_moves) == 1 and names[seat] in bots.NAMES:
                game.play(game.legal_moves[0])  # making the view is most of a forced move's time
            else:
                _take_turn(match, seat, seated[seat], names[seat])


def _take_turn(match: Match, seat: int, bot: bots.Bot, name: str) -> None:
    view = match.view(seat)
    where = f"in round {len(match.rounds)}, move {len(view.history) + 1}"
    try:
        move = bot.choose(view)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{entrants.describe(error)} ({frame.filename}, line {frame.lineno})"
        raise _failure(match, name, f"crashed {where}: {cause}") from error
    try:
        match.play(move)
    except IllegalMove as error:
        raise _failure(match, name, f"chose {quoted(move)} {where}: {error}") from error


def _failure(match: Match, name: str, what: str) -> BotFailure:
    failure = BotFailure(f"the bot {quoted(name)} {what}")
    failure.position = json.dumps(to_record(match))
    return failure
