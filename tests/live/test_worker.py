import asyncio
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from mexican_train.background.worker import Worker, WorkerLost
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
