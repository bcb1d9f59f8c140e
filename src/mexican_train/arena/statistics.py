"""Averages with 95% intervals, for games that share their deals."""

from fractions import Fraction
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from mexican_train.intervals import Z, student_t

Interval = tuple[float, float]


class Average:
    """An average per game or per round, in which each deal is one independent sample.

    It keeps exact running sums, so the order in which deals arrive can't change its answer.
    """

    def __init__(self) -> None:
        self._deals = self._count = self._count_squares = 0
        self._total = self._total_squares = self._products = Fraction(0)

    def add_deal(self, total: Fraction | int, count: int) -> None:
        self._deals += 1
        self._count += count
        self._count_squares += count * count
        self._total += total
        self._total_squares += total * total
        self._products += total * count

    def add_deals(self, totals: NDArray[np.int64], count: int, parts: int = 1) -> None:
        """Many deals of `count` each. Their totals are whole numbers of 1 / `parts`."""
        total = Fraction(int(totals.sum()), parts)
        self._deals += len(totals)
        self._count += len(totals) * count
        self._count_squares += len(totals) * count * count
        self._total += total
        self._total_squares += Fraction(int(totals @ totals), parts * parts)
        self._products += total * count

    def __add__(self, other: "Average") -> "Average":
        both = Average()
        vars(both).update({name: own + vars(other)[name] for name, own in vars(self).items()})
        return both

    @property
    def mean(self) -> float:
        return float(self._total / self._count)

    def interval(self) -> Interval | None:
        """Student's interval. One deal alone gives none."""
        if self._deals < 2:
            return None
        reach = student_t(self._deals - 1) * sqrt(self._variance())
        return self.mean - reach, self.mean + reach

    def share_interval(self) -> Interval | None:
        """Wilson's interval for a share, on as many independent games as the deals are worth."""
        if self._deals < 2:
            return None
        share, variance = self.mean, self._variance()
        if variance:
            pull = student_t(self._deals - 1) ** 2 * variance / (share * (1 - share))
        else:  # Deals that all agree don't prove certainty: count each as a single game.
            pull = Z**2 / self._deals
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return 0.0 if share == 0 else centre - reach, 1.0 if share == 1 else centre + reach

    def _variance(self) -> float:
        """Of the mean, from how far each deal's total is from what the mean predicts."""
        mean = self._total / self._count
        squares = self._total_squares - 2 * mean * self._products + mean**2 * self._count_squares
        return float(squares * self._deals / (self._deals - 1) / self._count**2)
