import pytest

from mexican_train.coach import stored
from mexican_train.coach.review import review_round
from tests.coach.rounds import blunder, walkover

pytest.importorskip("numba")


@pytest.mark.parametrize("match", [blunder(), walkover()])
@pytest.mark.parametrize("named", [False, True])
def test_findings_come_back_as_they_were(match, named):
    found = review_round(match, 0, 0, named=named)
    again = stored.read(stored.written(found))
    assert again == found
    assert again.worded() == found.worded()


def test_what_is_damaged_or_outdated_reads_as_nothing():
    text = stored.written(review_round(blunder(), 0, 0))
    changes = [('"lost"', '"gone"'), ('"said":"', '"said":"no_'), ('"Verdict"', '"Nothing"')]
    for spoilt in (text[:-9], "[]", "7", "[0" + text[2:], *(text.replace(*it) for it in changes)):
        assert stored.read(spoilt) is None
