import pytest

from mexican_train.coach import stored
from mexican_train.coach.review import review_round
from tests.coach.rounds import blunder, walkover

pytest.importorskip("numba")


@pytest.mark.parametrize("match", [blunder(), walkover()])
def test_findings_come_back_as_they_were(match):
    found = review_round(match, 0, 0, named=True)
    assert stored.read(*stored.written(found)).worded() == found.worded()


def test_a_brief_has_each_mistake_under_its_kind():
    found = review_round(blunder(), 0, 0)
    brief = stored.read_brief(stored.written(found)[1])
    assert (brief.lost, brief.mistakes) == (found.lost, {found.verdicts[0].kind: [found.lost]})


def test_what_is_damaged_or_outdated_reads_as_nothing():
    text, brief = stored.written(review_round(blunder(), 0, 0))
    changes = [('"lost"', '"gone"'), ('"code":"', '"code":"no_')]
    for spoilt in (text[:-9], "[]", "7", *(text.replace(*it) for it in changes)):
        assert stored.read(spoilt, brief) is None
    for spoilt in ("", brief.replace('"edition":', '"edition":-')):
        assert stored.read(text, spoilt) is None
