"""Sets up what it needs in .venv, then starts the game or runs the tests.

python run.py [serve options]   start the game
python run.py test [pytest options]
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def venv_works() -> bool:
    """After an upgrade, .venv's Python is gone, or is a new one that can't see the old packages."""
    try:
        subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def install(purpose: str, *requirements: str, project: str = ".") -> None:
    """Does nothing if it was done before, so that starting a game needs no internet."""
    sources = (ROOT / "pyproject.toml", ROOT / "requirements-dev.txt")
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).hexdigest()
    stamp = VENV / f"installed-{purpose}"
    was_set_up = any(VENV.glob("installed-*"))
    has_lost_its_python = os.path.lexists(PYTHON) and not Path(PYTHON).exists()
    is_stale = has_lost_its_python or (was_set_up and not venv_works())
    if not is_stale and stamp.exists() and stamp.read_text() == wanted:
        return
    if is_stale and Path(sys.prefix).resolve() == VENV.resolve():  # we would delete ourselves
        sys.exit("The .venv folder needs making again. Type deactivate, then run this again.")
    if is_stale:
        print("Python has changed since the last time. Your matches are not affected.")
    print(f"Setting up for the {purpose}. This takes a minute, once.", flush=True)
    if is_stale or not was_set_up:
        venv.create(VENV, clear=is_stale, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip.append("--only-binary=opencv-python-headless")  # building it would take an hour
    subprocess.run([*pip, *requirements, "--editable", project], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def set_up_to_play() -> None:
    pinned = "--constraint", "requirements-dev.txt"
    install("game", *pinned)
    try:
        install("camera", *pinned, "--retries=1", project=".[photos]")
    except subprocess.CalledProcessError:  # an old Mac has no OpenCV, and can still play
        print("Photos can't be read, for the reason above. Everything else works.", flush=True)


def play(options: list[str]) -> int:
    set_up_to_play()
    with subprocess.Popen([PYTHON, "-m", "mexican_train", "serve", *options]) as server:
        try:
            return server.wait()
        except KeyboardInterrupt:  # the server got it too, and is stopping
            return server.wait()


def test(options: list[str]) -> int:
    install("tests", "--requirement", "requirements-dev.txt")
    if not any(map(shutil.which, BROWSERS)):
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)
    if (npm := shutil.which("npm")) and not (ROOT / "node_modules").exists():
        subprocess.run([npm, "ci", "--silent"], cwd=ROOT, check=True)
    return subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=2", *options], cwd=ROOT)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Mexican Train needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    try:
        sys.exit(test(arguments[1:]) if arguments[:1] == ["test"] else play(arguments))
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed, for the reason above. It needs the internet the first time.")
    except KeyboardInterrupt:
        sys.exit(130)
