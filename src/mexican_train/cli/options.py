"""The options that several commands share, and the rules that they name."""

import os.path
import tomllib
from pathlib import Path
from typing import Annotated

import typer

from mexican_train.cli.files import read_text
from mexican_train.game.errors import RulesError, cause, quoted
from mexican_train.game.house_rules import HOUSE_RULES
from mexican_train.game.options import Choice, Engines, Option, spelt
from mexican_train.game.rules import PRESETS, Rules
from mexican_train.game.typed_rules import read_change, read_option

# Far above any real rules file; the TOML parser is slow on long dotted keys.
MAX_RULES_CHARACTERS = 10_000


def _usage(key: str, option: Option) -> str:
    if isinstance(option, Choice):
        return f"{key}={'|'.join(map(spelt, option.answers))}"
    return f"{key}=N,N,..." if isinstance(option, Engines) else f"{key}=N"


RULE_HELP = (
    "Change one house rule, such as opening=chain or engines=12,11,10. Repeatable. "
    f"The rules: {', '.join(_usage(*declared) for declared in HOUSE_RULES.items())}."
)
RULES_HELP = f"A preset ({', '.join(PRESETS)}) or a TOML file."

RulesOption = Annotated[str, typer.Option("--rules", metavar="NAME|FILE", help=RULES_HELP)]
RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help=RULE_HELP),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]


def load_rules(rules: str, changes: list[str] | None) -> Rules:
    """The preset or TOML file that `rules` names, with each KEY=VALUE in `changes` applied."""
    changed = dict(map(read_change, changes or []))
    if (preset := rules.strip().lower()) in PRESETS:
        return Rules.from_dict({"preset": preset, **changed})
    written = _read_rules_file(rules)
    try:
        return Rules.from_dict({**written, **changed})
    except RulesError as error:
        if changed:
            raise RulesError(
                "problem_in_changed_file", source=rules, problem=cause(error)
            ) from error
        raise RulesError("problem_in_file", source=rules, problem=cause(error)) from error


def _read_rules_file(name: str) -> dict[str, object]:
    # Unlike Path.exists, this doesn't raise on a name that the system can't hold.
    if name != "-" and not os.path.lexists(name):
        raise RulesError("no_such_rules_file", name=quoted(name), presets=", ".join(PRESETS))
    # Text pasted from a web page or a word processor has no-break spaces and curly quotes.
    text = read_text(Path(name)).translate(str.maketrans("\u00a0\u201c\u201d", ' ""'))
    if not text.strip():
        raise RulesError("file_is_empty", source=name)
    if len(text) > MAX_RULES_CHARACTERS:
        raise RulesError("rules_file_too_long", source=name, most=MAX_RULES_CHARACTERS)
    try:
        written = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        last_line = text.rstrip("\n").count("\n") + 1
        problem = str(error).replace("end of document", f"the end of line {last_line}")
        raise RulesError("rules_not_toml", source=name, problem=problem) from error
    except RecursionError as error:
        raise RulesError("rules_too_deep", source=name) from error
    except ValueError as error:
        raise RulesError("file_has_long_number", source=name) from error
    return dict(read_option(key, value) for key, value in written.items())
