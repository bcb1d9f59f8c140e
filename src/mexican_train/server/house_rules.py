"""The declared house rules in the reader's language, for the forms and the rules page."""

from itertools import groupby
from typing import get_args

from typing_extensions import TypedDict

from mexican_train.game.house_rules import HOUSE_RULES
from mexican_train.game.options import Choice, Engines, Number, Topic, Value
from mexican_train.game.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules, WrittenRules
from mexican_train.wording.catalogue import _, ngettext

_ASKED = {key: it for key, it in HOUSE_RULES.items() if not isinstance(it, Engines)}
_MANY = 100


class Question(TypedDict):
    key: str
    question: str
    answers: list[tuple[Value, str]]
    other: str  # the label of a number that isn't among the answers, which stands in its {}


class PresetOnOffer(TypedDict):
    name: str
    about: str
    rules: WrittenRules


def questions() -> list[Question]:
    """A table's form."""
    return [_question(key, option) for key, option in _ASKED.items()]


def pad_questions() -> list[Question]:
    return [_question(key, option) for key, option in _ASKED.items() if option.on_pad]


def presets() -> list[PresetOnOffer]:
    return [
        {"name": name, "about": _(preset.about), "rules": Rules.preset(name).to_dict()}
        for name, preset in PRESETS.items()
    ]


def in_words(rules: Rules) -> list[tuple[str, str]]:
    """Every option of `rules` as a question and its answer."""
    rounds = ngettext(
        "{count}, with the engine {engines}",
        "{count}, with the engines {engines}",
        len(rules.engines),
        engines=", ".join(map(str, rules.engines)),
    )
    lines = [(_(it.question), _label(it, getattr(rules, key))) for key, it in _ASKED.items()]
    return [(_("Rounds"), rounds), *lines]


def taught(rules: Rules) -> dict[Topic, str]:
    """What `rules` add to each paragraph of the rules page, as HTML."""
    sentences: dict[Topic, list[str]] = {topic: [] for topic in get_args(Topic)}
    for key, option in _ASKED.items():
        value = getattr(rules, key)
        text = (
            option.answers[value].taught if isinstance(option, Choice) else value and option.taught
        )
        if text:
            sentences[option.topic].append(_(text, count=value))
    return {topic: " ".join(said) for topic, said in sentences.items()}


def hands_in_words(rules: Rules) -> str:
    """How many tiles are dealt, at each size of table if that matters."""
    if rules.hand is not None:
        return ngettext(
            "Everyone is dealt {count} tile.", "Everyone is dealt {count} tiles.", rules.hand
        )
    tables = range(MIN_PLAYERS, (4 if rules.set == 6 else MAX_PLAYERS) + 1)
    hands: list[str] = []
    for hand, group in groupby(tables, rules.hand_size):
        fewest, *more = group
        players = _("{fewest} to {most}", fewest=fewest, most=more[-1]) if more else fewest
        hands.append(
            _("{hand} with {players}", hand=hand, players=players)
            if hands
            else ngettext(
                "{count} tile with {players} players",
                "{count} tiles with {players} players",
                hand,
                players=players,
            )
        )
    return _("Everyone is dealt {hands}.", hands=", ".join(hands))


def _question(key: str, option: Choice | Number) -> Question:
    offered = option.answers if isinstance(option, Choice) else option.offered
    return {
        "key": key,
        "question": _(option.question),
        "answers": [(value, _label(option, value)) for value in offered],
        "other": ngettext(*option.label, _MANY, count="{}") if isinstance(option, Number) else "{}",
    }


def _label(option: Choice | Number, value: Value) -> str:
    if isinstance(option, Choice):
        return _(option.answers[value].label)
    return ngettext(*option.label, int(value)) if value else _(option.without)
