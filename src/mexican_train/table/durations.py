"""Roughly how long a match takes people, from simulated move counts."""

from mexican_train.game.rules import MIN_PLAYERS, Rules
from mexican_train.table.schedule import BOT_SECONDS

# Assumed, not measured.
SECONDS_PER_MOVE = 6
SECONDS_BETWEEN_ROUNDS = 45

# Moves in a round, by preset and set, for two players and up. benchmarks/durations.py prints it.
MOVES: dict[tuple[str, int], tuple[int, ...]] = {
    ("classic", 6): (26, 23, 22),
    ("classic", 9): (62, 53, 51, 49, 50, 46, 47),
    ("classic", 12): (113, 87, 92, 85, 93, 87, 91),
    ("classic", 15): (189, 161, 128, 123, 118, 124, 117),
    ("classic", 18): (327, 261, 204, 163, 161, 152, 153),
    ("common", 6): (25, 26, 19),
    ("common", 9): (52, 49, 47, 48, 46, 46, 41),
    ("common", 12): (113, 89, 81, 76, 81, 87, 88),
    ("common", 15): (232, 143, 118, 112, 101, 100, 114),
    ("common", 18): (364, 232, 167, 147, 136, 123, 125),
    ("express", 6): (14, 18, 18),
    ("express", 9): (36, 32, 31, 36, 28, 39, 31),
    ("express", 12): (104, 82, 49, 62, 50, 65, 55),
    ("express", 15): (190, 137, 112, 111, 93, 98, 84),
    ("express", 18): (383, 282, 169, 123, 131, 131, 137),
    ("branching", 6): (32, 28, 24),
    ("branching", 9): (75, 65, 61, 58, 52, 51, 48),
    ("branching", 12): (131, 111, 105, 96, 97, 89, 96),
    ("branching", 15): (201, 179, 159, 134, 146, 129, 124),
    ("branching", 18): (282, 238, 212, 181, 179, 205, 180),
}


def minutes(rules: Rules, players: int) -> int:
    """The length of a match, to the nearest five minutes."""
    return _minutes(rules, players, SECONDS_PER_MOVE)


def minutes_alone(rules: Rules, players: int) -> int:
    """The same, where all but one of the players are bots at the relaxed pace."""
    lap = SECONDS_PER_MOVE + (players - 1) * BOT_SECONDS["relaxed"]
    return _minutes(rules, players, lap / players)


def _minutes(rules: Rules, players: int, seconds_per_move: float) -> int:
    seconds = moves_per_round(rules, players) * seconds_per_move + SECONDS_BETWEEN_ROUNDS
    return 5 * max(1, round(len(rules.engines) * seconds / 300))


def moves_per_round(rules: Rules, players: int) -> int:
    """From the nearest rules that were simulated. A lobby may hold too many or too few to deal."""
    # Hand size is left out: it shortens some rounds and lengthens others.
    counts = MOVES[_nearest_preset(rules), rules.set]
    return counts[min(max(players - MIN_PLAYERS, 0), len(counts) - 1)]


def _nearest_preset(rules: Rules) -> str:
    if rules.branches > 1 and rules.opening != "chain":
        return "branching"
    if rules.opening == "chain":
        return "express"
    return "classic" if rules.start != "set_aside" else "common"
