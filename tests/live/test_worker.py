import asyncio
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest

from mexican_train.background.fairness import Crowded, asker
from mexican_train.background.worker import Overran, Worker, WorkerLost
from tests.support.programs import ROOT, has_ended
from tests.support.server import eventually


@pytest.fixture
def worker():
    with closing(Worker("test")) as worker:
        yield worker


def run(worker, function, *arguments, limit=60):
    return asyncio.run(worker.run(function, *arguments, limit=limit))


def spin(flag):
    Path(flag).touch()
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        pass


def test_one_lowly_process_starts_with_the_first_job_and_outlives_its_errors(worker):
    pid = run(worker, os.getpid)
    assert pid != os.getpid()
    if sys.platform != "win32":
        assert psutil.Process(pid).nice() == min(19, os.nice(0) + 10)
    with pytest.raises(FileNotFoundError):
        run(worker, os.stat, "no such file")
    assert run(worker, divmod, 7, 2) == (3, 1)
    assert run(worker, os.getpid) == pid


def test_it_starts_again_after_dying_at_work_or_at_rest_or_overrunning(worker):
    with pytest.raises(WorkerLost, match="it stopped"):
        run(worker, os._exit, 1)
    psutil.Process(run(worker, os.getpid)).kill()
    eventually(lambda: not worker._pool.active)
    slow = psutil.Process(run(worker, os.getpid))
    with pytest.raises(WorkerLost, match="no answer in"):
        run(worker, time.sleep, 60, limit=0.05)
    assert has_ended(slow)
    assert run(worker, abs, -1) == 1


def test_a_job_given_up_on_is_dropped_or_unheard(worker, tmp_path):
    async def give_up():
        await worker.run(abs, 0, limit=60)
        begun = worker.run(time.sleep, 1, limit=60)
        queued = worker.run(Path.touch, tmp_path / "ran", limit=60)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(asyncio.gather(begun, queued), 0.05)
        return await worker.run(abs, -2, limit=60)

    assert asyncio.run(give_up()) == 2
    assert not (tmp_path / "ran").exists()


def test_closing_does_not_wait_for_the_job(worker):
    async def close_in_mid_job():
        process = psutil.Process(await worker.run(os.getpid, limit=60))
        job = asyncio.create_task(worker.run(time.sleep, 60, limit=90))
        await asyncio.sleep(0.05)
        worker.close()
        with pytest.raises(WorkerLost):
            await job
        return process

    assert has_ended(asyncio.run(close_in_mid_job()))
    with pytest.raises(WorkerLost, match="closed"):
        run(worker, abs, 0)


def test_a_busy_process_exits_when_its_parent_is_killed(tmp_path):
    code = f"from {__name__} import *; run(Worker('test'), spin, sys.argv[1])"
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "busy"], cwd=ROOT) as parent:
        try:
            eventually((tmp_path / "busy").exists, 60)
            children = psutil.Process(parent.pid).children(recursive=True)
        finally:
            parent.kill()
    assert children
    eventually(lambda: all(map(has_ended, children)))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the cap")
def test_a_job_past_the_cap_on_memory_is_ended_and_the_next_is_done():
    with closing(Worker("test", megabytes=300)) as worker:
        with pytest.raises(Overran, match="out of memory"):
            run(worker, bytearray, 400 * 2**20)
        assert len(run(worker, bytearray, 2**20)) == 2**20


def test_each_new_process_warms_up_once_and_outside_the_limit(tmp_path):
    with closing(Worker("test", warm_up=partial(warm_up, tmp_path))) as worker:
        first = {run(worker, os.getpid, limit=1) for _ in range(2)}
        with pytest.raises(WorkerLost):
            run(worker, os._exit, 1)
        second = run(worker, os.getpid)
    assert {int(it.name) for it in tmp_path.iterdir()} == {*first, second}


def warm_up(folder):
    is_first = not any(folder.iterdir())
    (folder / str(os.getpid())).touch(exist_ok=False)
    time.sleep(1.2 if is_first else 0)


def wait_for(folder):
    (folder / "begun").touch()
    while not (folder / "go").exists():
        time.sleep(0.01)


def test_a_newcomer_goes_before_a_long_line_and_takes_its_last_place(tmp_path):
    async def ask(worker, address, function, *arguments):
        asker.set(address)
        return await worker.run(function, *arguments, limit=60)

    async def crowd(worker):
        begun = asyncio.create_task(ask(worker, "noisy", wait_for, tmp_path))
        await asyncio.to_thread(eventually, (tmp_path / "begun").exists, 60)
        asked = [ask(worker, who, time.perf_counter_ns) for who in [*["noisy"] * 3, "quiet"]]
        answers = asyncio.gather(*asked, return_exceptions=True)
        await asyncio.sleep(0)
        (tmp_path / "go").touch()
        await begun
        return await answers

    with closing(Worker("test", most=3)) as worker:
        first, second, ousted, quiet = asyncio.run(crowd(worker))
    assert isinstance(ousted, Crowded)
    assert quiet < first < second
