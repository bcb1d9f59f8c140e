"""Seats changing hands. A command says whom it means, and a repeat does nothing."""

import pytest

from mexican_train.table.commands import Whom
from mexican_train.table.commands.handover import Dismiss, GiveBack, HandToBot, OfferSeat, Remove
from mexican_train.table.commands.joining import Admit, AskForSeat, Join
from mexican_train.table.commands.links import Claim, MakeLink, linked_seat
from mexican_train.table.commands.lobby import ChangeSeat, Choices, Reorder
from mexican_train.table.commands.play import End
from mexican_train.table.commands.talk import Nudge, Say
from mexican_train.table.presence import GONE_SECONDS
from tests.table.evening import Evening


def without(name, *others):
    evening = Evening("North", name, *others).dealt()
    evening.goes(name)
    evening.wait(GONE_SECONDS)
    return evening


def given_away():
    evening = without("South")
    evening.do(OfferSeat("North", evening.whom("South")))
    evening.comes("West")
    evening.do(Join("West", Choices("West")))
    return evening


def test_a_double_tap_removes_or_moves_one_person():
    evening = Evening("North", "East", "South", "West")
    evening.once(Remove("North", evening.whom("East")))
    evening.once(Reorder("North", evening.whom("West"), 1))
    assert evening.table.setup.names == ["North", "West", "South"]
    evening.dealt().once(Remove("North", evening.whom("West")))


def test_giving_back_twice_does_not_unseat_the_latecomer():
    evening = given_away()
    evening.do(HandToBot("West", evening.whom("West")))
    evening.once(GiveBack("North", evening.whom("West")))
    assert evening.table.setup.names == ["North", "West"]


@pytest.mark.parametrize("way_back", [Join("North", Choices("north")), GiveBack("North", Whom(0))])
def test_a_solo_match_waits_for_whoever_left_it(way_back):
    evening = Evening("North", bots=["chain"]).dealt()
    before = evening.view("North")
    evening.do(Remove("North", evening.whom("North")))
    evening.wait(3600)
    assert evening.view("North")["lost_seat"] == {"seat": 0, "why": "left", "may_return": True}
    assert [match["has_seat"] for match in evening.history("North")["unfinished"]] == [False]
    evening.do(way_back)
    after = evening.view("North")
    assert (after["hand"], after["legal"], after["is_host"]) == (
        before["hand"],
        before["legal"],
        True,
    )


def test_whoever_was_removed_has_to_ask():
    evening = Evening("North", "South").dealt()
    evening.do(Remove("North", evening.whom("South")))
    assert evening.view("South")["lost_seat"] == {"seat": 1, "why": "removed", "may_return": False}
    assert evening.refusal(Join("South", Choices("South"))) == "no_open_seat"
    assert evening.refusal(GiveBack("South", Whom(1))) == "only_host_may_give_back"


def test_whoever_lost_their_seat_is_told_and_the_host_is_shown_which_it_was():
    evening = given_away()
    evening.comes("South")
    assert evening.view("South")["lost_seat"]["why"] == "given_away"
    assert len(evening.history("South")["unfinished"]) == 1
    evening.once(AskForSeat("South", "South"))
    (request,) = evening.view("North")["requests"]
    assert request["seat"] == 1
    evening.once(Admit("North", evening.whom("West"), request["id"]))
    assert (evening.view("South")["seats"], evening.view()["requests"]) == ([1], [])
    assert evening.view("West")["lost_seat"]["why"] == "given_away"
    assert evening.refusal(GiveBack("North", Whom(1))) == "not_handed_over"


@pytest.mark.parametrize("seat", ["South", "Piston"])
def test_someone_back_on_a_new_device_keeps_their_name(seat):
    evening = Evening("North", "South", bots=["chain"]).dealt()
    evening.do(Remove("South", evening.whom("South")))
    evening.do(AskForSeat("new phone", "South"))
    evening.do(Admit("North", evening.whom(seat), evening.view()["requests"][0]["id"]))
    assert evening.table.setup.names.count("South") == 1
    assert evening.view("new phone")["seats"] == [evening.whom("South").number]


@pytest.mark.parametrize(("stays", "seconds"), [(False, GONE_SECONDS), (True, 10 * GONE_SECONDS)])
def test_a_request_lapses(stays, seconds):
    evening = Evening("North", bots=["chain"]).dealt()
    if stays:
        evening.comes("West")
    evening.do(AskForSeat("West", "West"))
    evening.wait(seconds - 1)
    (request,) = evening.view()["requests"]
    evening.wait(1)
    assert (evening.view()["requests"], evening.view("West")["has_asked"]) == ([], False)
    assert evening.refusal(Admit("North", Whom(1), request["id"])) == "request_lapsed"


def test_an_offer_lapses_when_its_absent_player_moves_or_the_match_ends():
    evening = without("South")
    evening.once(OfferSeat("North", evening.whom("South")))
    evening.once(OfferSeat("North", evening.whom("North")))
    evening.play_until("South")
    evening.move()
    assert [player["open"] for player in evening.view()["players"]] == [True, False]
    evening.do(End("North"))
    assert not evening.player("North")["open"]


def test_a_dismissed_match_leaves_one_list_and_can_come_back():
    evening = Evening("North", "South").dealt()
    evening.play_until()
    evening.once(Dismiss("South", True))
    assert evening.history("South")["unfinished"] == []
    assert evening.history("South")["figures"]["rounds"] == 1
    assert len(evening.history("North")["unfinished"]) == 1
    assert evening.refusal(Dismiss("a stranger", True)) == "no_seat"
    evening.once(Dismiss("South", False))
    assert len(evening.history("South")["unfinished"]) == 1


def test_a_link_can_be_looked_at_and_claimed_again_by_one_device():
    evening = Evening("North", "South").dealt()
    evening.do(MakeLink("South", evening.whom("South"), "secret"))
    assert linked_seat(evening.table, "tablet", "secret")[0] == 1
    assert (evening.view("South")["seats"], evening.player("South")["has_link"]) == ([1], True)
    evening.once(Claim("tablet", "secret"))
    assert (evening.view("tablet")["seats"], evening.player("South")["has_link"]) == ([1], False)
    assert evening.refusal(Claim("South", "secret")) == "link_spent"


def test_a_shared_device_speaks_and_counts_for_its_owner():
    evening = Evening("North", "South")
    evening.do(Join("North", Choices("Guest")))
    evening.do(Reorder("North", evening.whom("Guest"), 0))
    evening.dealt().do(Say("North", "Hello"))
    evening.do(Say("North", "Hello", seat=0))
    assert [line["name"] for line in evening.view()["chat"]] == ["North", "Guest"]
    evening.play_until("South")
    evening.do(Nudge("North"))
    assert evening.view()["chat"][-1]["text"] == "North nudged South."
    evening.play_until()
    (scores,) = evening.view()["scores"]
    assert scores[0] != scores[1]
    assert evening.history("North")["figures"]["best_round"] == scores[1]


def test_figures_leave_out_rounds_that_a_bot_or_someone_else_played():
    evening = Evening("North", "South").dealt()
    evening.play_until()
    evening.dealt().do(HandToBot("South", evening.whom("South")))
    evening.play_until()
    evening.do(GiveBack("South", evening.whom("South")))
    evening.dealt().play_until("South")
    evening.move()
    evening.do(OfferSeat("South", evening.whom("South")))
    evening.do(Join("West", Choices("West")))
    evening.play_until()
    rounds = [evening.history(name)["figures"]["rounds"] for name in ("North", "South", "West")]
    assert rounds == [3, 1, 0]


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u200b\ufe0f"]
)
def test_a_name_has_to_show(name):
    assert Evening("North").refusal(Join("other", Choices(name))) == "name_empty"


@pytest.mark.parametrize("name", ["north", "No\u200brth", "North\u3164", "North\ufe0f"])
def test_a_name_that_looks_like_another_is_taken(name):
    evening = Evening("North", "South")
    assert evening.refusal(ChangeSeat("South", Whom(1), Choices(name))) == "name_taken"


def test_a_seat_that_changes_hands_twice_stays_on_its_first_players_list():
    evening = Evening("North", "South").dealt()
    evening.play_until()
    evening.dealt().do(OfferSeat("South", evening.whom("South")))
    evening.do(Join("West", Choices("West", auto_forced=True)))
    evening.do(Remove("West", evening.whom("West")))
    assert evening.view("South")["lost_seat"] == {
        "seat": 1,
        "why": "given_away",
        "may_return": False,
    }
    evening.do(Join("West", Choices("West")))
    assert evening.player("West")["auto_forced"]
    assert evening.history("South")["figures"]["rounds"] == 1
