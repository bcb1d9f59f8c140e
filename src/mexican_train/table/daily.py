"""Today's deal: its rules, and how its table opens."""

from dataclasses import dataclass

from mexican_train.bots.loading import EXPERT
from mexican_train.table.commands import Command
from mexican_train.table.commands.lobby import Choices, Open, Settings
from mexican_train.table.commands.play import Start
from mexican_train.table.events import Event
from mexican_train.table.model import Table, apply
from mexican_train.table.occasions import Daily
from mexican_train.table.presence import Moment
from mexican_train.table.setup import Pace

RULES = {"preset": "classic", "engines": [12]}
SEAT = 0  # the player's
_RIVALS = (EXPERT,) * 3


@dataclass(frozen=True)
class OpenDaily(Command):
    device: str
    daily: Daily
    player: Choices
    pace: Pace | None = None

    def events(self, table: Table, now: Moment) -> list[Event]:
        settings = Settings(RULES, self.pace, help=False)
        [opened] = Open(settings, self.device, self.player, _RIVALS, self.daily).events(table, now)
        return [opened, *Start(self.device).events(apply(table, opened), now)]
