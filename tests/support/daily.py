"""A server whose calendar a test sets, and whose daily deal is short."""

from datetime import UTC, datetime

from mexican_train.identity.codes import new_token
from tests.support.client import Client

SHORT = """
import itertools, pathlib
from mexican_train.live import daily as live
from mexican_train.table import daily

daily.RULES = {"set": 9, "hand": 4, "engines": [9], "start": "set_aside"}
ticks = itertools.count(step=0.001)  # to keep tries in their order
live.time = lambda: float(pathlib.Path(__file__).with_name("now").read_text()) + next(ticks)
"""

# An expert that loads no Numba, and whose every choice hangs on its seed.
DICE = """
from random import Random
from mexican_train import bots
from mexican_train.bots.loading import Loading, Readiness

class Dice:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return Random(self.seed).choice(sorted(view.legal_moves, key=str))

Loading._load = lambda self: Readiness("ready")
bots._BUILDERS["expert"] = Dice
"""


def set_clock(folder, moment):
    """`moment` is in UTC, such as 2031-03-01T12:00."""
    (folder / "now").write_text(str(datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()))


class Player(Client):
    def __init__(self, server, token=None):
        super().__init__(server, token=token or new_token())

    def ask(self, method, day):
        body = {"name": "North", "pace": "instant"} if method == "POST" else None
        url = f"{self.server.url}/api/daily/{day}"
        return self.server.http.request(method, url, json=body, headers=self.headers)

    def sit(self, day):
        answer = self.ask("POST", day)
        assert answer.status_code == 200, answer.text
        self.code = answer.json()["code"]
        return self

    def standing(self, day):
        return self.ask("GET", day).json()
