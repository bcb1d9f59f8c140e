"""Rounds under a seeded sample of the mixes of options, at every set and number of players."""

from random import Random

from mexican_train import Round, Rules
from mexican_train.game.house_rules import HOUSE_RULES, SETS
from mexican_train.game.options import POINTS, Choice, Number
from mexican_train.game.tiles import full_set

TABLES = [(highest, players) for highest in SETS for players in range(2, 5 if highest == 6 else 9)]
SWITCHES = {key: list(it.answers) for key, it in HOUSE_RULES.items() if isinstance(it, Choice)}
_POINTS = [
    key for key, it in HOUSE_RULES.items() if isinstance(it, Number) and it.allowed(12) is POINTS
]
_random = Random(0)
MIXES = [{key: _random.choice(values) for key, values in SWITCHES.items()} for _ in range(500)]


def rounds(highest, players):
    """This table's share of the mixes, with hands from two tiles to the whole set."""
    for number in range(TABLES.index((highest, players)), len(MIXES), len(TABLES)):
        random, options = Random(number), dict(MIXES[number])
        most = (len(full_set(highest)) - (options["start"] == "set_aside")) // players
        options["hand"] = random.choice([None, None, 2, random.randint(2, most), most])
        options |= {option: random.choice([0, 25, 1000]) for option in _POINTS}
        rules = Rules.preset(set=highest, **options)
        engine, lead = random.randint(0, highest), random.randrange(players)
        yield Round.deal(rules, players, engine, number, lead=lead)
