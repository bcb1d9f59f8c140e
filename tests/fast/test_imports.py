import subprocess
import sys

import pytest


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    return {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}


@pytest.mark.parametrize("arguments", ["--help", "simulate --help", "plan --engine 10 10-5 5-7"])
def test_a_quick_command_never_loads_numba(arguments):
    modules = imported_by("-m", "mexican_train", *arguments.split())
    assert "typer" in modules
    assert not modules & {"numba", "llvmlite"}


def test_loading_numba_would_be_noticed():
    assert "numba" in imported_by("-c", "import mexican_train.fast.compiling")
