"""Options as text: in a command, a link or a rules file."""

import json
import re

from mexican_train.game.errors import RulesError, quoted
from mexican_train.game.house_rules import HOUSE_RULES
from mexican_train.game.options import Choice, Engines
from mexican_train.game.rules import Rules

_NUMBER = re.compile(r"[+-]?[0-9]{1,20}")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def as_toml(rules: Rules, title: str) -> str:
    """Every option, under a title of one line. TOML writes these values as JSON does."""
    written = rules.to_dict().items()
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in written if value is not None]
    return "".join([f"# {title}\n", *lines])


def read_option(key: str, value: object) -> tuple[str, object]:
    """An option as people type it, in the spelling that `Rules` takes."""
    key = key.strip().lower().replace("-", "_")
    if not isinstance(value, str):
        return key, value
    option, text = HOUSE_RULES.get(key), value.strip().strip("\"'").lower()
    if isinstance(option, Engines):
        return key, [_read_value(word) for word in text.strip("[]()").replace(",", " ").split()]
    if isinstance(option, Choice) and all(type(answer) is bool for answer in option.answers):
        return key, _SWITCHES.get(text, text)
    return key, _read_value(text)


def _read_value(word: str) -> int | str:
    if _NUMBER.fullmatch(word):
        return int(word)
    return word.replace("-", "_") if word.replace("-", "").isalpha() else word


def read_change(change: str) -> tuple[str, object]:
    key, _, value = change.partition("=")
    if not key.strip() or not value.strip():
        raise RulesError("bad_rule_flag", text=quoted(change))
    return read_option(key, value)
