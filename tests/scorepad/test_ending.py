"""Ending a game early, playing again, and removing a player."""

import pytest

from mexican_train.game.errors import MexicanTrainError
from mexican_train.scorepad import commands as do
from mexican_train.scorepad.exchange import Import, sheet_of
from mexican_train.scorepad.model import Pad
from mexican_train.scorepad.views import pad_view
from mexican_train.sheets.reading import read_sheet
from mexican_train.sheets.writing import to_csv
from tests.scorepad.pads import after, opened

END, CARRY_ON = do.End("keeper"), do.End("keeper", is_ended=False)


def scores(number, *points):
    return [do.Enter("keeper", f"{number}-{n}", number, n, str(it)) for n, it in enumerate(points)]


def refusal(pad, command):
    with pytest.raises(MexicanTrainError) as raised:
        after(pad, command)
    return str(raised.value)


ONE_ROUND = after(opened(), *scores(1, 10, 0, 50))


def test_an_ended_game_is_decided_on_its_rounds_so_far_and_can_be_carried_on():
    ended = after(ONE_ROUND, END, END)
    view = pad_view(ended, "keeper")
    assert (view["round"], view["winners"], len(view["rounds"])) == (None, [1], 1)
    assert "ended before round 2" in refusal(ended, scores(2, 5)[0])
    assert "has been ended" in refusal(ended, do.AddPlayer("keeper", "D"))
    assert after(ended, do.Enter("keeper", "mended", 1, 1, "30")).outcome.winners == [0]
    assert pad_view(after(ended, CARRY_ON), "keeper") == pad_view(ONE_ROUND, "keeper")


def test_an_ended_game_has_no_winner_while_a_score_is_missing():
    ended = after(ONE_ROUND, *scores(2, 0, 40), END)
    assert (ended.current, ended.outcome.winners) == (1, [])
    assert after(ended, do.Enter("keeper", "last", 2, 2, "1")).outcome.winners == [0]


def test_whoever_played_every_round_of_an_ended_game_can_win_and_nobody_else():
    left, late = do.ChangePlayer("keeper", 1, has_left=True), do.AddPlayer("keeper", "D")
    ended = after(ONE_ROUND, left, late, END)
    assert (ended.outcome.winners, ended.leavers) == ([1], [3])


@pytest.mark.parametrize("rules", [{}, {"start": "highest"}])
def test_the_sheet_of_an_ended_game_comes_back_finished_and_without_the_removed(rules):
    pad = after(Pad("CODE"), do.Open("keeper", ["A", "B", "C"], rules), *scores(1, 0, 9, 5))
    sheet = read_sheet(to_csv(sheet_of(after(pad, do.RemovePlayer("keeper", 0), END))), [])
    back = after(Pad("BACK"), Import("keeper", sheet))
    assert (back.setup.names, back.totals, back.outcome.winners) == (["B", "C"], [9, 5], [1])


def test_playing_again_keeps_the_people_their_phones_and_the_rules():
    last = after(
        ONE_ROUND,
        do.Configure("keeper", True, {"double_blank": 50}),
        do.Claim("phone", 2),
        do.AddPlayer("keeper", "D"),
        do.ChangePlayer("keeper", 1, has_left=True),
        do.RemovePlayer("keeper", 0),
        END,
    )
    fresh = after(Pad("NEXT"), do.OpenAgain("keeper", last))
    assert (fresh.setup.names, fresh.player_of("phone")) == (["B", "C", "D"], 1)
    assert (fresh.engines, fresh.rules, fresh.missing(0)) == ((2, 1, 0), last.rules, [0, 1, 2])


def test_a_removed_player_counts_for_nothing_until_put_back():
    late = after(ONE_ROUND, do.AddPlayer("keeper", "D"), do.Enter("keeper", "stray", 2, 1, "7"))
    removed = after(late, do.RemovePlayer("keeper", 1), do.RemovePlayer("keeper", 1))
    assert (removed.totals, removed.rounds_begun) == ([10, 0, 50, 30], 1)
    assert (removed.missing(1), removed.undoable_by("keeper").id) == ([0, 2, 3], "1-2")
    assert after(removed, END).outcome.winners == [0]
    assert "B has been removed" in refusal(removed, do.Enter("keeper", "late", 1, 1, "3"))
    back = after(removed, do.PutBack("keeper", 1))
    assert pad_view(back, "keeper") == pad_view(late, "keeper")


def test_a_removed_players_name_and_phone_are_free():
    shared = after(opened(), do.Configure("keeper", True), do.Claim("phone", 1))
    pad = after(shared, do.RemovePlayer("keeper", 1), do.AddPlayer("keeper", "B"))
    assert (pad.player_of("phone"), pad.setup.listed) == (None, [0, 2, 3])
    assert "B" in refusal(pad, do.PutBack("keeper", 1))


def test_nobody_comes_back_with_a_score_in_a_round_that_was_dropped():
    stray, drop = do.Enter("keeper", "x", 3, 1, "7"), do.Configure("keeper", None, {"engines": [2]})
    pad = after(ONE_ROUND, stray, do.RemovePlayer("keeper", 1), drop, do.PutBack("keeper", 1))
    assert (pad.rounds_begun, pad.outcome.winners) == (1, [1])


def test_adding_and_removing_cannot_go_on_for_ever():
    pad = opened()
    for number in range(3, 32):
        pad = after(pad, do.AddPlayer("keeper", "D"), do.RemovePlayer("keeper", number))
    assert "too many players have been removed" in refusal(pad, do.AddPlayer("keeper", "D"))


@pytest.mark.parametrize(
    ("pad", "command", "cause"),
    [
        (opened(), END, "no scores yet"),
        (ONE_ROUND, do.End("other"), "only the keeper"),
        (ONE_ROUND, do.RemovePlayer("other", 0), "only the keeper"),
        (ONE_ROUND, do.PutBack("other", 0), "only the keeper"),
        (ONE_ROUND, do.RemovePlayer("keeper", 3), "no such player"),
        (after(ONE_ROUND, do.RemovePlayer("keeper", 0)), do.RemovePlayer("keeper", 1), "2 to 16"),
        (Pad(""), do.OpenAgain("keeper", ONE_ROUND), "isn't over"),
        (Pad(""), do.OpenAgain("other", after(ONE_ROUND, END)), "only the keeper"),
    ],
)
def test_a_refusal_names_its_cause(pad, command, cause):
    assert cause in refusal(pad, command)
