"""A match: one round for each engine, and the totals."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from mexican_train.game.deal import shuffled
from mexican_train.game.errors import IllegalMove, RulesError
from mexican_train.game.moves import Move
from mexican_train.game.round import Round
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.game.winning import outcome


def deal_round(rules: Rules, names: Sequence[str], position: int, deck: Sequence[Tile]) -> Round:
    """The round at `position` in a match, counted from 0."""
    return Round(rules, names, rules.engines[position], lead_of(position, len(names)), deck)


def lead_of(position: int, players: int) -> int:
    return position % players


def add_up(scores: Iterable[Sequence[int]], players: int) -> list[int]:
    return [sum(column) for column in zip([0] * players, *scores, strict=True)]


def in_match(view: View, totals: Sequence[int], position: int) -> View:
    """A round's view, with the standings of the match that it is part of."""
    return replace(view, totals=tuple(totals), rounds_left=len(view.rules.engines) - position - 1)


class Match:
    """The rounds that named players play under one set of rules."""

    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        self.rules = rules.for_players(len(players))
        self.players = tuple(players)
        self.rounds: list[Round] = []
        self.ended_early = False

    @property
    def current(self) -> Round | None:
        """The round in play, or None before, between and after rounds."""
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_over else None

    @property
    def is_over(self) -> bool:
        all_dealt = len(self.rounds) == len(self.rules.engines)
        return self.ended_early or (all_dealt and self.current is None)

    @property
    def totals(self) -> list[int]:
        """Each seat's points from the finished rounds."""
        return add_up(filter(None, (game.scores for game in self.rounds)), len(self.players))

    @property
    def winners(self) -> list[int]:
        """The seats that won. Empty until the match is over, and if no round was finished."""
        rounds = [game.scores for game in self.rounds if game.scores and self.is_over]
        return outcome(self.rules, rounds, range(len(self.players))).winners

    def deal(self, seed: int | None = None, *, deck: Iterable[Tile] | None = None) -> Round:
        """Start the next round, from `deck` or shuffled by `seed`."""
        if self.is_over:
            raise IllegalMove("match_is_over")
        if self.current:
            raise IllegalMove("finish_round_first")
        if deck is None:
            deck = shuffled(self.rules, Random(seed))
        elif seed is not None:
            raise RulesError("give a seed or a deck, not both")
        self.rounds.append(deal_round(self.rules, self.players, len(self.rounds), list(deck)))
        return self.rounds[-1]

    def view(self, seat: int | None) -> View:
        """All that `seat` may know of the latest round, with the totals."""
        if not self.rounds:
            raise IllegalMove("nothing_dealt")
        return in_match(self.rounds[-1].view(seat), self.totals, len(self.rounds) - 1)

    def play(self, move: Move) -> None:
        if self.current is None:
            raise IllegalMove("no_round_in_play")
        self.current.play(move)

    def end_early(self) -> None:
        """End on the scores so far. An unfinished round is dropped."""
        if self.is_over:
            return
        if self.current:
            self.rounds.pop()
        self.ended_early = True
