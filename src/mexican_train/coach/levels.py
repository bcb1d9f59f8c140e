"""The points that each bot loses a round. docs/solo.md says how they were measured."""

from dataclasses import replace

from mexican_train.game.rules import Rules

# By the number of players, under the classic rules.
_LOST: dict[int, dict[str, float]] = {
    2: {"random": 74.5, "greedy": 78.2, "chain": 32.2, "expert": 2.0},
    3: {"random": 59.9, "greedy": 41.6, "chain": 10.5, "expert": 0.4},
    4: {"random": 53.7, "greedy": 28.0, "chain": 7.6, "expert": 0.1},
}


def likeness(rules: Rules, players: int) -> tuple[Rules, int]:
    """The same for two tables whose rounds can be compared, however long their matches are."""
    return replace(rules.for_players(players), name="classic", engines=(rules.set,)), players


def levels_at(rules: Rules, players: int) -> dict[str, float]:
    """Empty if the bots haven't been measured at such a table."""
    is_classic = likeness(rules, players) == likeness(Rules.preset("classic"), players)
    return _LOST.get(players, {}) if is_classic else {}
