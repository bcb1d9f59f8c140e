"""Installing on machines unlike the one that runs the tests."""

import os
import re
import runpy
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.client import Client, play_round
from tests.support.photos import photo_of
from tests.support.programs import ROOT, command_without
from tests.support.server import Server

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
posix_only = pytest.mark.skipif(os.name == "nt", reason="it lays out .venv as Linux and macOS do")


@pytest.mark.parametrize(
    ("system", "machine", "is_wanted"),
    [
        ("win32", "ARM64", False),
        ("darwin", "x86_64", False),
        ("win32", "AMD64", True),
        ("darwin", "arm64", True),
        ("linux", "aarch64", True),
        ("linux", "x86_64", True),
    ],
)
def test_numba_is_required_only_where_it_has_wheels(system, machine, is_wanted):
    lines = PROJECT["dependencies"] + (ROOT / "requirements-dev.txt").read_text().splitlines()
    markers = [Requirement(line).marker for line in lines if re.match("numba|llvmlite", line)]
    host = {"sys_platform": system, "platform_machine": machine}
    assert [marker.evaluate(host) for marker in markers] == [is_wanted] * 3


def test_opencv_is_pinned_but_on_a_mac_where_the_system_decides():
    lines = (ROOT / "requirements-dev.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("opencv")]
    for system, allows_the_oldest in (("darwin", True), ("win32", False), ("linux", False)):
        (pin,) = (each for each in pins if each.marker.evaluate({"sys_platform": system}))
        assert pin.specifier.contains("4.10.0.84") == allows_the_oldest


def test_without_numba_the_server_says_what_is_missing_and_plays(tmp_path):
    with Server(tmp_path / "tables.db", command=command_without("numba")) as server:
        assert "Numba is not installed, so there is no expert bot, and no hints" in server.output
        assert Client.host(server, bots=["chain"]).start()["status"] == "playing"


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="some lowest versions predate this Python")
def test_the_lowest_versions_that_we_declare_work(tmp_path):
    """With today's versions of all that they need in turn, as pip would choose."""
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    python = tmp_path / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", python]
    lowest = ["--resolution=lowest-direct", "--only-binary=:all:", "--all-extras"]
    lowest.append("--no-binary=http-ece")  # plain Python, but published only as source
    subprocess.run([*install, *lowest, "-r", "pyproject.toml"], cwd=ROOT, check=True)
    subprocess.run([*install, "--no-deps", ROOT], check=True)
    command = [python, "-m", "mexican_train"]

    def run(*arguments, status=0):
        done = subprocess.run([*command, *arguments], capture_output=True, text=True, input="")
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    assert "\\[" not in run("serve", "--help")
    assert "Missing option '--engine'." in run("plan", "12-5", status=2)
    assert "2 tiles, 25 pips" in run("plan", "--engine", "12", "12-5", "5-3")
    for kind in ("JPEG", "PNG", "WEBP", "HEIF"):
        (tmp_path / "hand").write_bytes(photo_of("12-5", "3-0", kind=kind))
        assert "2 tiles, 20 pips" in run("scan", tmp_path / "hand")
    import_all = (
        "import importlib, pkgutil, mexican_train as top\n"
        "for each in pkgutil.walk_packages(top.__path__, 'mexican_train.'):\n"
        "    if not each.name.endswith('__main__') and '.migrations.' not in each.name:\n"
        "        importlib.import_module(each.name)"
    )
    subprocess.run([python, "-c", import_all], check=True)

    with Server(tmp_path / "tables.db", command=command) as server:
        north = Client.host(server, bots=["chain"], rules={"set": 6, "engines": [6]})
        with north.live() as next_view:
            assert next_view()["status"] == "lobby"
        north.start()
        play_round(north)
        for path in ("/", "/openapi.json", f"/t/{north.code}", f"/t/{north.code}/qr.svg"):
            assert server.http.get(server.url + path).status_code == 200
        assert north.refusal("POST", "/moves", version="soon")[0] == 422
        run("backup", tmp_path / "copy.db", "--db", server.database)


@pytest.fixture
def install(tmp_path):
    """`run.py`'s own, beside a project that needs no download."""
    (tmp_path / "run.py").write_text((ROOT / "run.py").read_text())
    (tmp_path / "requirements-dev.txt").touch()
    (tmp_path / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
    )
    (tmp_path / "backend.py").write_text(_BACKEND)
    return runpy.run_path(str(tmp_path / "run.py"))["install"]


_BACKEND = """
import zipfile

def build_editable(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "")
        about = "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1"
        wheel.writestr("tiny-1.dist-info/METADATA", about)
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return "tiny-1-py3-none-any.whl"
"""


def test_run_py_adds_the_camera_and_plays_on_where_it_cannot(monkeypatch, capsys):
    set_up = runpy.run_path(str(ROOT / "run.py"))["set_up_to_play"]
    projects = []

    def install(_purpose, *_options, project="."):
        projects.append(project)
        if project != ".":
            raise subprocess.CalledProcessError(1, "pip")

    monkeypatch.setitem(set_up.__globals__, "install", install)
    set_up()
    assert projects == [".", ".[photos]"]
    assert "Photos can't be read" in capsys.readouterr().out


def remove_the_python(folder: Path):
    for link in folder.glob("bin/python*"):
        link.unlink()
        link.symlink_to(folder / "gone")


def replace_the_python(folder: Path):
    """The link leads to a newer Python, and the packages are in the older one's folder."""
    next(folder.glob("lib/python3.*")).rename(folder / "lib/python3.0")


@posix_only
def test_run_py_sets_up_again_after_python_is_upgraded(install, tmp_path, capsys):
    folder = tmp_path / ".venv"
    install("game")
    for upgrade in (remove_the_python, replace_the_python):
        (folder / "installed-tests").touch()
        upgrade(folder)
        install("game")
        assert "Python has changed" in capsys.readouterr().out
        subprocess.run([folder / "bin/python", "-c", "import tiny"], check=True)
        assert not (folder / "installed-tests").exists()
        install("game")
        assert capsys.readouterr().out == ""
