"""Every house rule, declared once. The checks, forms, rules page and help all read this."""

from dataclasses import dataclass, fields
from typing import Literal

from mexican_train.game.options import Answer, Choice, Engines, Number, Option, house_rule
from mexican_train.game.tiles import full_set
from mexican_train.wording.catalogue import N_, Plural

SETS = (6, 9, 12, 15, 18)

_POINTS = Plural("{count} point", "{count} points")


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The fields of `Rules`, in the order of the forms. Each default is the classic rule."""

    name: str = "classic"
    set: int = house_rule(
        12,
        Number(
            N_("The set"),
            Plural("Double-{count}", "Double-{count}"),
            offered=SETS,
            allowed=lambda _highest: (12, 6, 9, 15, 18),
            on_pad=True,
        ),
    )
    engines: tuple[int, ...] = house_rule(tuple(range(12, -1, -1)), Engines())
    hand: int | None = house_rule(
        None,
        Number(
            N_("Tiles dealt"),
            Plural("{count} each", "{count} each"),
            offered=(None, *range(5, 21)),
            allowed=lambda highest: range(2, len(full_set(highest)) // 2 + 1),
            without=N_("The usual number"),
        ),
    )
    start: Literal["hunt", "set_aside"] = house_rule(
        "hunt",
        Choice(
            N_("Finding the engine"),
            "engine",
            {
                "hunt": Answer(
                    N_("Everyone draws until it turns up"),
                    N_(
                        "If nobody was dealt it, everyone draws until it turns up. Whoever has it "
                        "goes first, and a tile laid in that very first turn has to go on their "
                        "own train."
                    ),
                ),
                "set_aside": Answer(
                    N_("Set it aside before the deal"),
                    N_(
                        "It is set aside before the deal, and the first turn moves on one seat "
                        "each round."
                    ),
                ),
            },
        ),
    )
    opening: Literal["single", "chain"] = house_rule(
        "single",
        Choice(
            N_("Your first turn"),
            "first_turn",
            {
                "single": Answer(N_("One tile")),
                "chain": Answer(
                    N_("A whole chain on your own train"),
                    N_(
                        "<b>Your first turn is different.</b> Lay as long a chain as you like, on "
                        "your own train only. Doubles in it are ordinary tiles, but any left open "
                        "after everyone's first turn must then be covered. The round can't end "
                        "until everyone has had that turn."
                    ),
                ),
            },
        ),
    )
    after_double: Literal["cover", "anywhere"] = house_rule(
        "cover",
        Choice(
            N_("After your double"),
            "double",
            {
                "cover": Answer(
                    N_("You must cover it"),
                    N_(
                        "A double earns you an extra play, which must <b>cover</b> it: lay a tile "
                        "on the double."
                    ),
                ),
                "anywhere": Answer(
                    N_("Your extra tile may go anywhere"),
                    N_(
                        "A double earns you an extra play, which may go on any train open to you, "
                        "and may be another double. A tile laid on a double <b>covers</b> it."
                    ),
                ),
            },
        ),
    )
    dead_double: Literal["blocks", "ignored"] = house_rule(
        "blocks",
        Choice(
            N_("A double that no tile is left to cover"),
            "open_double",
            {
                "blocks": Answer(
                    N_("Blocks the round"),
                    N_(
                        "If no tile is left that could cover it, the round is blocked: the pile is "
                        "drawn and the round ends."
                    ),
                ),
                "ignored": Answer(
                    N_("Is ignored"),
                    N_(
                        "Once every other tile with its number is on the table, the double is "
                        "ignored and play goes on."
                    ),
                ),
            },
        ),
    )
    out_on_double: Literal["ends", "draws"] = house_rule(
        "ends",
        Choice(
            N_("Your last tile is a double"),
            "ending",
            {
                "ends": Answer(
                    N_("You are out"),
                    N_("The round ends when someone lays their last tile, even a double."),
                ),
                "draws": Answer(
                    N_("You draw and play on"),
                    N_(
                        "The round ends when someone lays their last tile. If that is a double "
                        "they must draw and play on, unless the pile is empty."
                    ),
                ),
            },
        ),
    )
    marker_off: Literal["own_train", "any_play"] = house_rule(
        "own_train",
        Choice(
            N_("Your marker comes off"),
            "marker",
            {
                "own_train": Answer(
                    N_("When you play on your own train"),
                    N_("Anyone may play there until you play there yourself."),
                ),
                "any_play": Answer(
                    N_("When you play anywhere"),
                    N_("Anyone may play there until you next play a tile, on any train."),
                ),
            },
        ),
    )
    own_train_first: bool = house_rule(
        False,
        Choice(
            N_("Before your train has a tile"),
            "turn",
            {
                False: Answer(N_("You may play on other trains")),
                True: Answer(
                    N_("You may not play on other trains"),
                    N_(
                        "Until your own train has a tile, you may play elsewhere only to cover a "
                        "double."
                    ),
                ),
            },
        ),
    )
    double_blank: int = house_rule(
        0,
        Number(
            N_("The double blank costs"),
            _POINTS,
            offered=(0, 25, 50),
            without=N_("Nothing"),
            taught=N_("The double blank costs {count}."),
            on_pad=True,
        ),
    )
    blank: int = house_rule(
        0,
        Number(
            N_("Any other blank half costs"),
            _POINTS,
            offered=(0, 25),
            without=N_("Nothing"),
            taught=N_("A blank half on any tile but the double blank costs {count}."),
            on_pad=True,
        ),
    )
    double_factor: int = house_rule(
        1,
        Choice(
            N_("A double in your hand costs"),
            "scoring",
            {
                1: Answer(N_("Its pips")),
                2: Answer(N_("Twice its pips"), N_("A double counts twice.")),
            },
            on_pad=True,
        ),
    )
    out_bonus: int = house_rule(
        0,
        Number(
            N_("Going out earns"),
            Plural("{count} point off", "{count} points off"),
            offered=(0, 5, 10, 25),
            without=N_("No bonus"),
            taught=N_("Going out takes {count} off your total."),
            on_pad=True,
        ),
    )
    stalemate_lowest: Literal["scores", "zero"] = house_rule(
        "scores",
        Choice(
            N_("In a stalemate the cheapest hand"),
            "scoring",
            {
                "scores": Answer(N_("Scores as usual")),
                "zero": Answer(N_("Scores 0"), N_("In a stalemate the cheapest hand scores 0.")),
            },
        ),
    )


HOUSE_RULES: dict[str, Option] = {
    field.name: field.metadata["option"] for field in fields(HouseRules) if field.metadata
}
