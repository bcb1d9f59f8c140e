"""Whatever our parsers are given, they read it or raise one of our own errors."""

import copy
from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mexican_train import (
    Match,
    Move,
    NotationError,
    RecordError,
    Rules,
    RulesError,
    Tile,
    from_record,
    to_record,
)
from mexican_train.game.deal import shuffled

fuzz = settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

PIECES = [*"0159-|:/,@c []()\n\0²٣–\ud800", "12", "draw", "pass", "double", "9" * 5000]
notation = st.text() | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
scalars = st.one_of(
    st.sampled_from([None, True, 10**400, "classic", "short", "chain", "6-6", "6-5@0", "draw"]),
    st.integers(-2, 20),
    st.floats(),
    notation,
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(notation, inner, max_size=3),
    max_leaves=5,
)


def played_record():
    rules = Rules.preset("classic", set=9, engines=[9, 8])
    match = Match(rules, ["North", "South"])
    game = match.deal(deck=shuffled(rules, Random(1)))
    while not game.is_over:
        game.play(game.legal_moves[0])
    return to_record(match)


RECORD = played_record()


@fuzz
@given(notation | values)
def test_tiles(text):
    with suppress(NotationError):
        tile = Tile.parse(text)
        assert Tile.parse(str(tile)) == tile


@fuzz
@given(notation | values)
def test_moves(text):
    with suppress(NotationError):
        move = Move.parse(text)
        assert Move.parse(str(move)) == move


@fuzz
@given(values | st.dictionaries(st.sampled_from(list(RECORD["rules"])), values, max_size=2))
def test_rules(written):
    with suppress(RulesError):
        rules = Rules.from_dict(written)
        assert Rules.from_dict(rules.to_dict()) == rules


@fuzz
@given(st.data())
def test_a_record_with_one_part_changed_or_lost(data):
    record = holder = copy.deepcopy(RECORD)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
        if not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 4)) == 4:
            break
        holder = holder[key]
    if data.draw(st.integers(0, 4)) == 4:
        del holder[key]
    else:
        holder[key] = data.draw(values)
    with suppress(RecordError):
        written = to_record(from_record(record))
        assert to_record(from_record(written)) == written
