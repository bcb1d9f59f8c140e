"""Every house rule, declared once. The checks, forms, rules page and help all read this."""

from dataclasses import dataclass, fields
from typing import Literal

from mexican_train.game.options import Answer, Choice, Engines, Instead, Number, Option, house_rule
from mexican_train.game.tiles import full_set
from mexican_train.wording.catalogue import N_, Plural

SETS = (6, 9, 12, 15, 18)

_POINTS = Plural("{count} point", "{count} points")
_UNBOUND = {"double_binds": ["player"]}
_FORKING = {"branches": [2, 3]}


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
            topic="engine",
            on_pad=True,
            plainly=N_("Which is the highest double in your box?"),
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
            topic="engine",
        ),
    )
    start: Literal["hunt", "set_aside", "highest"] = house_rule(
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
                "highest": Answer(
                    N_("The highest double that anyone holds"),
                    N_(
                        "It is the highest double in anyone's hand. If nobody has a double, "
                        "everyone draws until one turns up. Whoever has it goes first, and a tile "
                        "laid in that very first turn has to go on their own train."
                    ),
                ),
            },
            plainly=N_("How do you get the double for the middle?"),
        ),
    )
    opening: Literal["single", "chain"] = house_rule(
        "single",
        Choice(
            N_("Your first turn"),
            "first_turn",
            {
                "single": Answer(N_("One tile"), picture="6-6 6-4"),
                "chain": Answer(
                    N_("A whole chain on your own train"),
                    N_(
                        "<b>Your first turn is different.</b> Lay as long a chain as you like, on "
                        "your own train only. Doubles in it are ordinary tiles, but any left open "
                        "after everyone's first turn must then be covered. The round can't end "
                        "until everyone has had that turn."
                    ),
                    instead=[
                        Instead(
                            _UNBOUND,
                            N_(
                                "<b>Your first turn is different.</b> Lay as long a chain as "
                                "you like, on your own train only. Doubles in it earn no extra "
                                "play and hold nobody up. The round can't end until everyone "
                                "has had that turn."
                            ),
                        )
                    ],
                    picture="6-6 6-4 4-1 1-5",
                ),
            },
            plainly=N_("How much may you lay in your first turn?"),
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
                    picture="6-3 3-3 3-1",
                ),
                "anywhere": Answer(
                    N_("Your extra tile may go anywhere"),
                    N_(
                        "A double earns you an extra play, which may go on any train open to you, "
                        "and may be another double. A tile laid on a double <b>covers</b> it."
                    ),
                    picture="6-3 3-3 gap gap 6-2 2-5",
                ),
            },
            plainly=N_("After a double, what happens?"),
        ),
    )
    branches: int = house_rule(
        1,
        Choice(
            N_("A double takes"),
            "double",
            {
                1: Answer(N_("One tile"), picture="6-3 3-3 3-1"),
                2: Answer(
                    N_("Two tiles"),
                    N_(
                        "A double stays open until <b>two</b> tiles are on it. Laying "
                        "one of them ends your turn. Each starts a branch, and a train "
                        "that is open to you is open at every end."
                    ),
                    instead=[
                        Instead(
                            _UNBOUND,
                            N_(
                                "A double has room for <b>two</b> tiles. Laying one of them "
                                "ends your turn. Each starts a branch, and a train that is open "
                                "to you is open at every end."
                            ),
                        )
                    ],
                    picture="6-3 3-3 3-1/3-5",
                ),
                3: Answer(
                    N_("Three tiles"),
                    N_(
                        "A double stays open until <b>three</b> tiles are on it. Laying "
                        "one of them ends your turn. Each starts a branch, and a train "
                        "that is open to you is open at every end."
                    ),
                    instead=[
                        Instead(
                            _UNBOUND,
                            N_(
                                "A double has room for <b>three</b> tiles. Laying one of them "
                                "ends your turn. Each starts a branch, and a train that is open "
                                "to you is open at every end."
                            ),
                        )
                    ],
                    picture="6-3 3-3 3-1/3-5/3-2",
                ),
            },
            plainly=N_("How many tiles go on a double?"),
        ),
    )
    double_binds: Literal["everyone", "player"] = house_rule(
        "everyone",
        Choice(
            N_("A double that you leave open"),
            "open_double",
            {
                "everyone": Answer(
                    N_("Must be covered by the next players"),
                    N_(
                        "A double left open stops all other play. Each player in turn must cover "
                        "it, whoever's train it is on, or else draw and, failing that, pass."
                    ),
                    instead=[
                        Instead(
                            _FORKING,
                            N_(
                                "Until a double has all its tiles, it stops all other play. "
                                "Each player in turn must lay one on it, whoever's train it is "
                                "on, or else draw and, failing that, pass."
                            ),
                        )
                    ],
                ),
                "player": Answer(
                    N_("Becomes an ordinary end"),
                    N_(
                        "A double that is still open when your turn ends holds nobody up. It "
                        "becomes an ordinary end of that train."
                    ),
                    instead=[
                        Instead(
                            _FORKING,
                            N_(
                                "Once your turn ends, your double holds nobody up. Each empty "
                                "place on it becomes an ordinary end of that train."
                            ),
                        )
                    ],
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
                    instead=[
                        Instead(_UNBOUND, ""),
                        Instead(
                            _FORKING,
                            N_(
                                "If it still needs a tile and none is left, the round is "
                                "blocked: the pile is drawn and the round ends."
                            ),
                        ),
                    ],
                ),
                "ignored": Answer(
                    N_("Is ignored"),
                    N_(
                        "Once every other tile with its number is on the table, the double is "
                        "ignored and play goes on."
                    ),
                    instead=[
                        Instead({**_UNBOUND, "after_double": ["anywhere"]}, ""),
                        Instead(
                            _UNBOUND,
                            N_(
                                "If every other tile with its number is on the table, your "
                                "extra play may go on any train open to you."
                            ),
                        ),
                    ],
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
            "own_train",
            {
                False: Answer(N_("You may play on other trains")),
                True: Answer(
                    N_("You may not play on other trains"),
                    N_(
                        "Until your own train has a tile, you may play elsewhere only to cover a "
                        "double."
                    ),
                    instead=[
                        Instead(
                            _UNBOUND,
                            N_("Until your own train has a tile, you may not play elsewhere."),
                        )
                    ],
                ),
            },
        ),
    )
    community: Literal["open", "late", "none"] = house_rule(
        "open",
        Choice(
            N_("The community train"),
            "turn",
            {
                "open": Answer(
                    N_("Is open from the start"),
                    N_("You may also play on the community train, which everyone shares."),
                ),
                "late": Answer(
                    N_("Opens once everyone has had a turn"),
                    N_(
                        "Once everyone has had a turn, you may also play on the community train, "
                        "which everyone shares."
                    ),
                ),
                "none": Answer(N_("Isn't used"), N_("There is no community train.")),
            },
        ),
    )
    draw: Literal["one", "until"] = house_rule(
        "one",
        Choice(
            N_("When nothing fits, you draw"),
            "draw",
            {
                "one": Answer(
                    N_("One tile"), N_("If you can't, draw one tile, and play it if it fits.")
                ),
                "until": Answer(
                    N_("Until you can play"),
                    N_("If you can't, keep drawing until a tile fits or the pile is empty."),
                ),
            },
            plainly=N_("When nothing fits, how many do you draw?"),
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
            plainly=N_("What does it cost to be left with the double blank?"),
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
                2: Answer(
                    N_("Twice its pips"), N_("Each double but the double blank counts twice.")
                ),
            },
            on_pad=True,
        ),
    )
    double_extra: int = house_rule(
        0,
        Number(
            N_("A double in your hand also costs"),
            Plural("{count} point more", "{count} points more"),
            offered=(0, 5, 10),
            without=N_("Nothing more"),
            taught=N_("Each double but the double blank costs {count} more."),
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
            on_pad=True,
        ),
    )
    tie_break: Literal["shared", "most_outs"] = house_rule(
        "shared",
        Choice(
            N_("A tie for the lowest total"),
            "tie",
            {
                "shared": Answer(
                    N_("Is a shared win"), N_("Players who tie for the lowest total share the win.")
                ),
                "most_outs": Answer(
                    N_("Goes to whoever went out most"),
                    N_(
                        "Of players who tie for the lowest total, the one with the most rounds of "
                        "0 or less wins, and then the one with the lowest round above 0. A tie "
                        "after that is shared."
                    ),
                ),
            },
            on_pad=True,
        ),
    )


HOUSE_RULES: dict[str, Option] = {
    field.name: field.metadata["option"] for field in fields(HouseRules) if field.metadata
}
