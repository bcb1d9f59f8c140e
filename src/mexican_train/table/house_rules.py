"""The presets and the options in plain words, for people choosing or learning them."""

from itertools import groupby
from typing import Any, NamedTuple

from mexican_train.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

PRESET_WORDS = {
    "classic": "The rules in the box: hunt for the engine, and cover each double at once.",
    "common": "No hunt, bigger hands, and after a double your extra tile may go anywhere.",
    "express": "Common, and in your first turn you lay as long a chain as you can.",
    "short": "Express with a double-9 set, over five rounds.",
}


class Option(NamedTuple):
    """A question and the answers on offer. `other` words a number that isn't among them."""

    question: str
    answers: dict[Any, str]
    other: str = "{}"


def _numbers(question: str, usual: dict[Any, str], values: list[int], wording: str) -> Option:
    return Option(question, usual | {value: wording.format(value) for value in values}, wording)


OPTION_WORDS = {
    "set": _numbers("The set", {}, [6, 9, 12, 15, 18], "Double-{}"),
    "hand": _numbers("Tiles dealt", {None: "The usual number"}, [*range(5, 21)], "{} each"),
    "start": Option(
        "Finding the engine",
        {"hunt": "Everyone draws until it turns up", "set_aside": "Set it aside before the deal"},
    ),
    "opening": Option(
        "Your first turn", {"single": "One tile", "chain": "A whole chain on your own train"}
    ),
    "after_double": Option(
        "After your double",
        {"cover": "You must cover it", "anywhere": "Your extra tile may go anywhere"},
    ),
    "dead_double": Option(
        "A double that no tile is left to cover",
        {"blocks": "Blocks the round", "ignored": "Is ignored"},
    ),
    "out_on_double": Option(
        "Your last tile is a double", {"ends": "You are out", "draws": "You draw and play on"}
    ),
    "marker_off": Option(
        "Your marker comes off",
        {"own_train": "When you play on your own train", "any_play": "When you play anywhere"},
    ),
    "own_train_first": Option(
        "Before your train has a tile",
        {False: "You may play on other trains", True: "You may not play on other trains"},
    ),
    "double_blank": _numbers("The double blank costs", {0: "Nothing"}, [25, 50], "{} points"),
    "blank": _numbers("Any other blank half costs", {0: "Nothing"}, [25], "{} points"),
    "double_factor": Option("A double in your hand costs", {1: "Its pips", 2: "Twice its pips"}),
    "out_bonus": _numbers("Going out earns", {0: "No bonus"}, [5, 10, 25], "{} points off"),
    "stalemate_lowest": Option(
        "In a stalemate the cheapest hand", {"scores": "Scores as usual", "zero": "Scores 0"}
    ),
}


def in_words(rules: Rules) -> list[tuple[str, str]]:
    """Every option of `rules` as a question and its answer."""
    engines = ", ".join(map(str, rules.engines))
    lines = [("Rounds", f"{len(rules.engines)}, with the engines {engines}")]
    for key, option in OPTION_WORDS.items():
        value = getattr(rules, key)
        lines.append((option.question, option.answers.get(value) or option.other.format(value)))
    return lines


def hands_in_words(rules: Rules) -> str:
    """How many tiles are dealt, at each size of table if that matters."""
    if rules.hand is not None:
        return f"{rules.hand} tiles"
    tables = range(MIN_PLAYERS, (4 if rules.set == 6 else MAX_PLAYERS) + 1)
    parts: list[str] = []
    for hand, group in groupby(tables, rules.hand_size):
        fewest, *more = group
        players = f"{fewest} to {more[-1]}" if more else str(fewest)
        parts.append(f"{hand} with {players}" if parts else f"{hand} tiles with {players} players")
    return ", ".join(parts)
