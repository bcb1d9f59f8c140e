"""Matches and their records."""

import pytest

from mexican_train import IllegalMove, Match, Move, RecordError, Rules, from_record, to_record
from mexican_train.game.winning import outcome
from tests.game.positions import play_out


def played(rounds, players=("North", "South"), **options):
    match = Match(Rules.preset("classic", **options), players)
    for seed in range(rounds):
        play_out(match.deal(seed))
    return match


def test_a_match_is_thirteen_rounds_counting_down_and_the_lead_goes_round():
    match = played(13, ["A", "B", "C"])
    assert [game.engine for game in match.rounds] == list(range(12, -1, -1))
    assert [game.lead for game in match.rounds] == [0, 1, 2] * 4 + [0]
    assert match.totals == [sum(game.scores[seat] for game in match.rounds) for seat in range(3)]
    assert match.winners == [match.totals.index(min(match.totals))]


def test_engines_makes_a_shorter_match():
    match = played(2, engines=[3, 9])
    assert [game.engine for game in match.rounds] == [3, 9]
    with pytest.raises(IllegalMove, match="the match is over"):
        match.deal(1)


@pytest.mark.parametrize(
    ("tie_break", "rounds", "expected"),
    [
        ("shared", [[7, -3, 9, 0], [0, 0, 0, -3]], ([1, 3], None)),
        ("most_outs", [[0, 5, 0], [20, 6, 0], [0, 8, 30]], ([1], None)),
        ("most_outs", [[0, 5, 0], [20, 7, 0], [0, 8, 30]], ([0], "most_outs")),
        ("most_outs", [[0, 3, 9], [10, 0, 1], [10, 17, 10]], ([1], "lowest_round")),
        ("most_outs", [[0, 9, 4], [9, 0, 5]], ([0, 1], "most_outs")),
        ("most_outs", [[0, 9], [9, 0]], ([0, 1], None)),
    ],
)
def test_the_lowest_total_wins_and_a_tie_is_shared_or_broken(tie_break, rounds, expected):
    assert outcome(Rules.preset(tie_break=tie_break), rounds, range(len(rounds[0]))) == expected


def test_a_view_in_a_match_carries_the_totals():
    match = played(1)
    match.deal(5)
    assert (match.view(0).totals, match.view(0).rounds_left) == (tuple(match.rounds[0].scores), 11)
    assert match.winners == []


def test_moves_and_deals_come_in_order():
    match = played(1)
    with pytest.raises(IllegalMove, match="no round is in play"):
        match.play(Move.PASS)
    match.deal(1)
    with pytest.raises(IllegalMove, match="has to be finished first"):
        match.deal(2)


def test_ending_early_drops_the_unfinished_round():
    match = played(1)
    match.deal(1)
    replayed = from_record({**to_record(match), "ended_early": True})
    match.end_early()
    assert (replayed.is_over, len(replayed.rounds)) == (True, 1)
    assert to_record(replayed) == to_record(match)


def test_a_match_that_was_played_to_its_end_cannot_be_ended_early():
    match = played(1, engines=[12])
    match.end_early()
    assert "ended_early" not in to_record(match)


def test_a_record_writes_out_every_option_and_the_hand_that_was_dealt():
    assert to_record(played(0))["rules"] == {
        "preset": "classic",
        "set": 12,
        "engines": [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
        "hand": 12,
        "start": "hunt",
        "opening": "single",
        "after_double": "cover",
        "dead_double": "blocks",
        "out_on_double": "ends",
        "marker_off": "own_train",
        "own_train_first": False,
        "double_blank": 0,
        "blank": 0,
        "double_factor": 1,
        "out_bonus": 0,
        "stalemate_lowest": "scores",
        "branches": 1,
        "double_binds": "everyone",
        "community": "open",
        "draw": "one",
        "double_extra": 0,
        "tie_break": "shared",
    }


def test_a_record_may_name_just_a_preset_and_leave_out_the_scores():
    match = played(1)
    record = {**to_record(match), "rules": {"preset": "classic"}}
    del record["rounds"][0]["scores"]
    assert from_record(record).totals == match.totals


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 2, from a newer version"),
        ({"format": None}, "this is not a game record"),
        ({"players": ["North", 1]}, '"players" must be a list of names'),
        ({"players": ["North"]}, "players must be a whole number from 2 to 8, not 1"),
        ({"rules": {"set": 7}}, "rules can't be played: set must be"),
        ({"rules": {"engines": [12]}}, "round 2: under these rules the match ends with round 1"),
        ({"rounds": {}}, '"rounds" must be a list'),
        ({"rounds": [3]}, "round 1: a round is a JSON object"),
        ({"ended_early": "yes"}, '"ended_early" must be true or false'),
    ],
)
def test_a_broken_record_says_what_is_wrong(change, message):
    with pytest.raises(RecordError, match=message):
        from_record({**to_record(played(2)), **change})


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda r: r.pop("engine"), 'round 1: "engine" is missing'),
        (lambda r: r.update(engine=3), "engine is written as 3, but under these rules it is 12"),
        (lambda r: r["deck"].remove("7-3"), "round 1: the deck lacks the 7-3"),
        (lambda r: r["deck"].append("3-7"), "the deck holds the 7-3 more than once"),
        (lambda r: r["deck"].append("13-1"), "13-1, which is not in a double-12 set"),
        (lambda r: r["moves"].insert(0, "12-12@0"), r"round 1, move 1 .*don't hold the 12-12"),
        (lambda r: r["moves"].append("pass"), "the round is over"),
        (lambda r: r["moves"].pop(), "but it is not finished"),
        (lambda r: r.update(moves=[], scores=None), "round 2: the round before it is unfinished"),
        (lambda r: r.update(scores=[1, 1]), r"written as \[1, 1\], but its moves give"),
    ],
)
def test_a_broken_round_says_what_is_wrong(spoil, message):
    record = to_record(played(2))
    spoil(record["rounds"][0])
    with pytest.raises(RecordError, match=message):
        from_record(record)
