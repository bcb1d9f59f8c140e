import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mexican_train

CALLER = """
from mexican_train.fast.callee import number
from mexican_train.fast.compiling import entry

@entry
def answer():
    return number()

print(answer(), "cached" if answer.stats.cache_hits else "compiled")
"""
CALLEE = """
from mexican_train.fast.compiling import kernel

@kernel
def number():
    return {}
"""


@pytest.fixture
def fast(tmp_path):
    """`fast/` in a copy of the package, with two more files that are quick to compile."""
    package = tmp_path / "installed" / "mexican_train"
    unwanted = shutil.ignore_patterns("__pycache__", "web")
    shutil.copytree(Path(mexican_train.__file__).parent, package, ignore=unwanted)
    (package / "fast" / "caller.py").write_text(CALLER)
    (package / "fast" / "callee.py").write_text(CALLEE.format(1))
    return package / "fast"


def answer(fast, cache):
    command = [sys.executable, "-B", "-c", "import mexican_train.fast.caller"]
    env = {**os.environ, "NUMBA_CACHE_DIR": str(cache), "XDG_CACHE_HOME": str(cache)}
    result = subprocess.run(command, cwd=fast.parents[1], env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def test_an_edit_to_any_compiled_file_changes_the_key(fast):
    def key():
        return runpy.run_path(str(fast / "cache.py"))["folder"]().name

    compiled = re.compile(r"^@(entry|kernel|inlined)$|np\.dtype\(|import numba", re.MULTILINE)
    sources = [
        path for path in fast.parent.rglob("*.py") if compiled.search(path.read_text("utf-8"))
    ]
    assert {"round.py", "players.py", "scratch.py", "judge.py"} <= {path.name for path in sources}
    keys = {key(), key()}
    assert len(keys) == 1
    for source in sources:
        source.write_bytes(source.read_bytes() + b"\n")
        keys.add(key())
    assert len(keys) == 1 + len(sources)


def test_an_edit_to_a_callee_in_another_file_takes_effect(fast, tmp_path):
    assert answer(fast, tmp_path / "cache") == "1 compiled"
    (fast / "callee.py").write_text(CALLEE.format(2))
    assert answer(fast, tmp_path / "cache") == "2 compiled"


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
def test_a_damaged_cache_is_made_again(fast, tmp_path, ending):
    answer(fast, tmp_path / "cache")
    [damaged] = (tmp_path / "cache").rglob(f"*.{ending}")
    damaged.write_bytes(damaged.read_bytes()[:20])
    assert [answer(fast, tmp_path / "cache") for _ in range(2)] == ["1 compiled", "1 cached"]


def test_a_read_only_package_is_cached_elsewhere(fast, tmp_path):
    before = set(fast.parent.rglob("*"))
    fast.chmod(0o555)
    try:
        assert [answer(fast, tmp_path / "cache") for _ in range(2)] == ["1 compiled", "1 cached"]
    finally:
        fast.chmod(0o755)
    assert set(fast.parent.rglob("*")) == before  # an administrator could have written there


def test_it_runs_with_nowhere_to_write(fast, tmp_path):
    # A file in a folder's place stops even an administrator.
    (fast / "__pycache__").touch()
    (tmp_path / "cache").touch()
    assert answer(fast, tmp_path / "cache") == "1 compiled"


def test_only_the_folders_of_versions_out_of_use_are_cleared(fast, tmp_path):
    cache, precious = tmp_path / "cache", tmp_path / "precious"
    unmarked, stale, in_use, link = (cache / f"compiled-{digit * 16}" for digit in "abcd")
    others = [cache / "compiled-notes", cache / "scipy_0123456789abcdef"]
    for folder in (unmarked, stale, in_use, precious, *others):
        folder.mkdir(parents=True)
        (folder / "code.nbc").touch()
    (in_use / "last-used").touch()
    (stale / "last-used").touch()
    os.utime(stale / "last-used", (0, 0))
    if sys.platform != "win32":
        link.symlink_to(precious)
    assert [answer(fast, cache) for _ in range(2)] == ["1 compiled", "1 cached"]
    assert not unmarked.exists()
    assert not stale.exists()
    assert all((folder / "code.nbc").exists() for folder in (in_use, precious, *others))


def test_a_program_whose_folder_is_cleared_under_it_carries_on(fast, tmp_path):
    clear = "import shutil; from mexican_train.fast import cache; shutil.rmtree(cache.folder())\n"
    (fast / "caller.py").write_text(CALLER.replace("print(", f"{clear}print("))
    assert answer(fast, tmp_path / "cache") == "1 compiled"
