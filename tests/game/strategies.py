"""Hypothesis strategies for any rules, any table and any moment of a round."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from mexican_train import Match, Round, Rules
from mexican_train.game.house_rules import HOUSE_RULES
from mexican_train.game.options import Choice, Number
from mexican_train.game.round import SEAT_NAMES
from mexican_train.game.rules import PRESETS
from mexican_train.game.tiles import full_set

# A seed rather than a draw for each move: a round has hundreds of moves.
seeds = st.integers(0, 2**32)


def seeded(examples):
    """Settings for a quick test that tries the same examples on every run."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


@st.composite
def tables(draw):
    """Rules with any mix of options, and a number of players that they can seat."""
    options = {
        key: draw(st.sampled_from(list(it.answers) if isinstance(it, Choice) else it.offered))
        for key, it in HOUSE_RULES.items()
        if isinstance(it, Choice | Number)
    }
    highest = options["set"]
    players = draw(st.integers(2, 4 if highest == 6 else 8))
    to_deal = len(full_set(highest)) - (options["start"] == "set_aside")
    options["hand"] = draw(st.none() | st.integers(2, to_deal // players))
    options["engines"] = draw(st.lists(st.integers(0, highest), min_size=1, max_size=3))
    return Rules.preset(draw(st.sampled_from(list(PRESETS))), **options), players


@st.composite
def deals(draw):
    """A round before its first move."""
    rules, players = draw(tables())
    return Round.deal(rules, players, seed=draw(seeds), lead=draw(st.integers(0, players - 1)))


@st.composite
def matches(draw):
    """A match played at random, to its end or to some move on the way."""
    rules, players = draw(tables())
    match, random = Match(rules, SEAT_NAMES[:players]), Random(draw(seeds))
    for _ in range(draw(st.sampled_from([100_000, 150, 20]))):
        if match.is_over:
            break
        if match.current:
            match.play(random.choice(match.current.legal_moves))
        else:
            match.deal(random.getrandbits(32))
    return match


def moments(game, seed, every=1):
    """Play `game` out at random, pausing before about one move in `every`, and at the end."""
    random = Random(seed)
    # Each tile is drawn and laid at most once, with under two laps of passes in between.
    for _ in range(2 * len(game.deck) * (2 * len(game.names) + 1)):
        if game.is_over or random.randrange(every) == 0:
            yield game
        if game.is_over:
            return
        game.play(random.choice(game.legal_moves))
    raise AssertionError("the round never ended")
