"""Seeded rounds from the real engine, laid on the felt by the browser's own code under node."""

import json
import shutil
import subprocess
from pathlib import Path

from mexican_train.table.views import round_view
from tests.support.programs import needed
from tests.support.staging import Stage

LAPTOP = (1280, 600)  # the board in a window of 1280 by 800


def played(players, seed, size=LAPTOP, level="chain", larger=False, **rules):
    """A whole round, as `lay.js` takes it."""
    table = Stage([f"P{n}" for n in range(players)], rules, seed).deal().play(level=level).table
    view = table.view(0)
    return {
        "round": round_view(view, 0),
        "history": [{"move": str(action.move)} for action in view.history],
        "size": {"width": size[0], "height": size[1]},
        "first": seed % players,
        "larger": larger,
    }


def laid_out(rounds):
    """For each round, what `lay.js` found after each of its tiles."""
    script = Path(__file__).with_name("lay.js")
    node = needed(shutil.which("node"), "Node.js")
    done = subprocess.run(
        [node, script], input=json.dumps(rounds), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
