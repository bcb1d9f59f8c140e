import asyncio
import threading
import time

import pytest

from mexican_train.background import pacing
from mexican_train.background.fairness import NOBODY, Crowded, FairQueue, asker


def order_of(queue, seconds):
    served = []
    while taken := queue.take():
        served.append(taken[0])
        queue.charge(taken[0], seconds[taken[0]])
    return served


def test_addresses_share_time_not_turns_and_background_work_goes_last():
    queue = FairQueue()
    for job, who in enumerate([NOBODY, *["slow"] * 3, *["quick"] * 5]):
        queue.add(who, job)
    served = order_of(queue, {"slow": 10, "quick": 1, NOBODY: 1})
    assert served == ["slow", *["quick"] * 5, "slow", "slow", NOBODY]


def test_an_address_is_refused_past_its_own_limit_or_when_no_line_is_longer():
    queue = FairQueue(most=3, most_each=2)
    assert [queue.add("a", job) for job in (1, 2)] == [None, None]
    with pytest.raises(Crowded):
        queue.add("a", 3)
    assert [queue.add("b", 4), queue.add("c", 5)] == [None, 2]
    with pytest.raises(Crowded):
        queue.add("d", 6)
    assert len(queue) == 3


def test_an_address_past_its_ration_rests_while_others_go_on(monkeypatch):
    monkeypatch.setattr(pacing, "_BURST", 0.001)
    monkeypatch.setattr(pacing, "_SHARE", 0.0001)
    monkeypatch.setattr(pacing, "_MOST_EACH", 1)
    paced = pacing.Pacing()

    def work():
        until = time.thread_time() + 0.02
        while time.thread_time() < until:
            pass
        return threading.get_ident()

    async def scenario():
        asker.set("noisy")
        assert await paced.run(work) != threading.get_ident()
        resting = asyncio.create_task(paced.run(int))
        await asyncio.sleep(0.05)
        with pytest.raises(Crowded):
            await paced.run(int)
        asker.set("quiet")
        await paced.run(work)
        return resting.done()

    assert not asyncio.run(scenario())
