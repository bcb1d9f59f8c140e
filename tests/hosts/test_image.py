"""The image as a platform runs it: its own port, a disk that root owns, a user with no home."""

import re
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx2
import psutil
import pytest

from mexican_train import fast
from tests.hosts.image import IS_ROOT, USER, Image, as_user, instructions
from tests.support.client import Client, play_round
from tests.support.programs import ROOT, needed
from tests.support.server import assert_no_traceback, eventually


@contextmanager
def running(image, *wrapper):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    env = {**image.env, "HOME": "/nonexistent", "PORT": str(port)}
    env |= {"NUMBA_DEBUG_CACHE": "1", "PYTHONUNBUFFERED": "1"}
    log = image.root / "server.log"
    command = [*wrapper, *image.entrypoint, "--host", "127.0.0.1"]
    with (
        log.open("w") as output,
        httpx2.Client(timeout=120, trust_env=False) as http,
        subprocess.Popen(command, env=env, cwd="/", stdout=output, stderr=output) as process,
    ):
        try:
            eventually(lambda: "Ctrl-C" in log.read_text() or process.poll() is not None, 120)
            assert subprocess.call(image.healthcheck, env=env) == 0, log.read_text()
            url = f"http://127.0.0.1:{port}"
            yield SimpleNamespace(url=url, http=http, pid=process.pid, said=log.read_text)
        finally:
            process.terminate()
    assert subprocess.run(image.healthcheck, env=env, capture_output=True).returncode == 1
    assert_no_traceback(log.read_text())


def check_that_every_package_is_pinned(image):
    pins = re.findall(r"^\S+==\S+", (ROOT / "requirements-dev.txt").read_text(), re.MULTILINE)
    frozen = subprocess.check_output(["pip", "freeze"], env=image.env, text=True)
    installed = set(frozen.lower().replace("_", "-").splitlines())
    assert [each.split()[0] for each in installed - set(pins)] == ["mexican-train"]
    for extra in ("psycopg-binary", "opencv-python-headless", "pillow-heif"):
        assert any(each.startswith(f"{extra}==") for each in installed)


def check_that_nothing_was_compiled(server):
    assert "[cache] data loaded" in server.said()
    assert "[cache] data saved" not in server.said()


def test_the_image_declares_no_volume():
    assert "VOLUME" not in dict(instructions())


@pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux")
def test_the_steps_of_the_image_give_a_server_that_never_compiles():
    """One test, so that the slow build happens once however the suite is shared out."""
    needed(fast.is_installed(), "Numba")
    with tempfile.TemporaryDirectory() as folder:  # tmp_path is closed to other users
        image = Image(Path(folder))
        check_that_every_package_is_pinned(image)
        indexes = list(Path(image.env["NUMBA_CACHE_DIR"]).rglob("*.nbi"))
        assert indexes
        assert all(b"generic" in index.read_bytes() for index in indexes)

        image.data.rmdir()
        image.data.mkdir(0o755)  # root's, if we are root
        with running(image) as server:
            assert "No disk is mounted" in server.said()
            assert 0 not in psutil.Process(server.pid).uids()
            north = Client.host(server, bots=["chain"], rules={"set": 6})
            north.start()
            view = north.view_when(lambda view: view["legal"])
            assert north.do("POST", "/hint", version=view["version"])["move"] in view["legal"]
            play_round(north)
            north.do("GET", "/ratings")
            check_that_nothing_was_compiled(server)

        if IS_ROOT:  # some platforms choose the user themselves
            assert (image.data / "tables.db").stat().st_uid == USER
            for path in (image.data, *image.data.iterdir()):
                shutil.chown(path, USER + 1)
        with running(image, *as_user(USER + 1)) as server:
            assert Client(server, north.code, north.token).view()["seat"] == 0
            eventually(lambda: "[cache] data" in server.said(), 120)
            check_that_nothing_was_compiled(server)
