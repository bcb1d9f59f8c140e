"""The code in the docs runs."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.programs import ROOT

PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if "```python" in page.read_text("utf-8")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_on_a_page_runs(page, server, tmp_path):
    code = "\n".join(blocks(page, "python"))
    record = blocks(ROOT / "docs" / "records.md", "json")[0]
    (tmp_path / "game.json").write_text(record)
    env = {**os.environ, "SERVER": server.url}
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
