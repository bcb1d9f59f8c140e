"""The bots in a simulation: built-in names, and users' own as `package.module:Class`."""

from collections import Counter
from collections.abc import Sequence
from pkgutil import resolve_name

from mexican_train import bots
from mexican_train.game.errors import MexicanTrainError, quoted


def build(name: str, seed: int) -> bots.Bot:
    """This runs the code that `name` points to, so it is for the command line only."""
    if ":" not in name:
        return bots.create(name, seed)
    try:
        bot: bots.Bot = resolve_name(name)()
    except (Exception, SystemExit) as error:
        raise MexicanTrainError(
            f"can't load the bot {quoted(name)} as package.module:Class: {describe(error)}"
        ) from error
    if not callable(getattr(bot, "choose", None)):
        raise MexicanTrainError(f"the bot {quoted(name)} has no choose(view) method")
    return bot


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def labels(names: Sequence[str]) -> list[str]:
    """The names, numbered where one is used more than once."""
    counts = Counter(names)
    return [
        f"{name} {names[: place + 1].count(name)}" if counts[name] > 1 else name
        for place, name in enumerate(names)
    ]
