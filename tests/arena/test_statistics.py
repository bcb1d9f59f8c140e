from random import Random

import pytest
from scipy import stats

from mexican_train.arena.statistics import Average


def average(deals):
    result = Average()
    for total, count in deals:
        result.add_deal(total, count)
    return result


@pytest.mark.parametrize("deals", [2, 3, 4, 5, 6, 10, 200])
def test_the_interval_is_students_over_the_deals(deals):
    totals = Random(deals).sample(range(1000), deals)
    expected = stats.ttest_1samp([total / 4 for total in totals], 0).confidence_interval()
    assert average((total, 4) for total in totals).interval() == pytest.approx(expected, abs=0.1)


def test_games_that_copy_each_other_count_as_one():
    wins = [1] * 900 + [0] * 100
    wilson = stats.binomtest(900, 1000).proportion_ci(method="wilson")
    copied = average((4 * won, 4) for won in wins)
    assert copied.share_interval() == pytest.approx(wilson, abs=0.0002)


def test_winning_every_game_is_not_certainty():
    wilson = stats.binomtest(10, 10).proportion_ci(method="wilson")
    assert average([(4, 4)] * 10).share_interval() == pytest.approx(wilson)


def test_a_partial_deal_weighs_by_its_games():
    assert average([(4, 4), (0, 1)]).mean == 0.8


def test_one_deal_gives_no_interval():
    one = average([(3, 4)])
    assert (one.interval(), one.share_interval()) == (None, None)
