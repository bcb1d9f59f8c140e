"""Planning a train in the hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.faults import UNHEARD, failing
from tests.browser.geometry import faults
from tests.browser.person import DESKTOP, PHONE
from tests.support.staging import small_table

HANDS = ["3-1 12-1 12-11 3-2 11-10", "12-4 9-8 7-6 8-7 9-6"]


def planned(player):
    return player.page.get_by_role("button", name=", planned")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_a_plan_made_on_anothers_turn_survives_a_draw_and_a_reload(server, person, size):
    north, south = small_table(server, ["12-4 5-5 7-0 8-0", "3-1 9-2 6-3 11-10"], pile="10-4")
    player = person(server, size).sit_as(south)
    player.press("Sort")
    player.holds("11-10 9-2 6-3 3-1")
    player.drag("3-1", player.held("11-10"), across=0.2)
    player.holds("3-1 11-10 9-2 6-3")
    player.drag("6-3", player.page.locator(".tools"))
    player.holds("6-3 3-1 11-10 9-2")
    player.drag("3-1", player.held("6-3"), across=0.8)
    expect(planned(player)).to_have_count(2)
    player.drag("9-2", player.page.locator(".tools"))
    player.sees("Train 2")
    player.held("9-2").click()
    player.press("Flip")
    player.holds("6-3 3-1 2-9 11-10")

    north.move("12-4@0")
    player.press("Draw")
    player.holds("6-3 3-1 2-9 11-10 10-4")
    south.view_when(lambda view: view["arrangement"]["chains"] == [["6-3", "3-1"], ["2-9"]])
    player.page.reload()
    player.holds("6-3 3-1 2-9 11-10 10-4")
    expect(planned(player)).to_have_count(3)


def test_the_pip_total_and_the_numbers_played(server, person):
    north, _ = small_table(server, HANDS, "12-1@0 12-4@1")
    player = person(server, PHONE).sit_as(north)
    player.press("53 pips", exact=False)
    twelves = player.page.get_by_role("row").nth(1)
    expect(twelves.locator("th, td")).to_have_text(["12", "3", "1", "9"])


def test_longest_and_heaviest_until_the_host_switches_help_off(server, person):
    north, south = small_table(server, HANDS[::-1])
    host, guest = person(server).sit_as(north), person(server, PHONE).sit_as(south)
    guest.press("Arrange my longest train")
    expect(planned(guest)).to_have_count(3)
    assert guest.hand()[:3] == ["12-1", "3-1", "3-2"]
    guest.press("Arrange my heaviest train")
    expect(planned(guest)).to_have_count(2)
    assert guest.hand()[:2] == ["12-11", "11-10"]

    host.switch("Allow help with planning", False)
    for player in (host, guest):
        player.sees("Help is off")
        expect(player.button("Arrange my longest train")).to_be_hidden()


def test_one_tap_lays_the_planned_opening(server, person):
    north, _ = small_table(server, HANDS, rules={"opening": "chain"})
    player = person(server, PHONE).sit_as(north)
    player.press("Arrange my longest train")
    player.press("Lay 3 tiles")
    expect(player.prompt).to_have_text("South's turn.")
    assert north.view()["round"]["trains"][0]["tiles"] == ["12-1", "1-3", "3-2"]


def test_a_change_that_failed_to_save_is_saved_before_the_plan_is_laid(server, person):
    north, _ = small_table(server, HANDS, rules={"opening": "chain"})
    player = person(server, PHONE).sit_as(north)
    player.press("Arrange my longest train")
    expect(planned(player)).to_have_count(3)
    player.page.route("**/arrangement", lambda route: route.abort(), times=1)
    player.held("3-2").click()
    player.press("Make it a spare")
    expect(player.notice).to_contain_text("can't be reached")
    player.page.locator(".prompt .primary").click()
    expect(player.laid("3-1")).to_be_visible()
    assert "3-2" in north.view()["hand"]


def test_each_change_to_a_plan_can_be_undone_even_after_a_reload_and_a_move(server, person):
    north, _ = small_table(server, HANDS)
    player = person(server, PHONE).sit_as(north)
    undo = player.button("Undo arranging")
    expect(undo).to_be_disabled()
    player.press("Sort")
    for tile in ("12-11", "3-2"):
        player.held(tile).click()
        player.press("Add to my plan")
    player.holds("12-11 3-2 12-1 11-10 3-1")
    for _twice in range(2):  # the second changes nothing, so it is no step
        with player.page.expect_response("**/best"):
            player.press("Arrange my longest train")
        player.holds("12-1 1-3 3-2 12-11 11-10")
    player.lay("12-1", 0)
    expect(player.laid("12-1")).to_be_visible()
    player.page.reload()
    undo.click()
    player.holds("12-11 3-2 11-10 3-1")
    north.view_when(lambda view: view["arrangement"]["chains"] == [["12-11", "3-2"]])
    for _step in range(3):
        undo.click()
    player.holds("3-1 12-11 3-2 11-10")
    expect(undo).to_be_disabled()


def test_a_plan_replaced_by_an_answer_that_was_lost_can_be_undone(server, person):
    north, _ = small_table(server, HANDS)
    north.do("PUT", "/arrangement", round=1, chains=[["12-11"]], spares=[])
    player = person(server, PHONE).sit_as(north)
    with failing(player, server, "POST /arrangement/best", UNHEARD):
        player.press("Arrange my longest train")
    expect(planned(player)).to_have_count(3)
    player.press("Undo arranging")
    expect(planned(player)).to_have_count(1)


def test_longest_with_no_tile_to_start_from_keeps_the_plan(server, person):
    north, _ = small_table(server, ["5-2 2-1 9-8", "12-1 4-3 7-7"])
    north.do("PUT", "/arrangement", round=1, chains=[["5-2", "2-1"]], spares=[])
    player = person(server, PHONE).sit_as(north)
    player.press("Arrange my longest train")
    expect(player.notice).to_have_text("None of your tiles fits your train.")
    expect(planned(player)).to_have_count(2)
    assert north.view()["arrangement"]["chains"] == [["5-2", "2-1"]]
    expect(player.button("Undo arranging")).to_be_disabled()


@pytest.mark.parametrize(
    ("branches", "plans", "breaks"),
    [
        (1, ["12-5 5-5 5-3 3-1", "9-8"], []),
        (1, ["12-5 3-1 9-8"], ["3-1", "9-8"]),
        (1, ["12-5 3-5"], ["5-3"]),
        (1, ["5-3 3-1"], ["5-3"]),
        (1, ["12-5 5-5 5-3 5-2"], ["5-2"]),
        (2, ["12-5 5-5 5-3 5-2 3-1"], []),
    ],
)
def test_a_plan_is_marked_where_it_breaks(server, person, branches, plans, breaks):
    hands = ["12-5 5-5 5-3 3-1 9-8 5-2", "12-4 4-2 7-6 1-1 2-2 3-3"]
    north, _ = small_table(server, hands, rules={"branches": branches})
    north.do("PUT", "/arrangement", round=1, chains=[plan.split() for plan in plans], spares=[])
    player = person(server, PHONE).sit_as(north)
    expect(player.page.locator(".held")).to_have_count(6)
    marked = player.page.locator(".held:has(.break:visible)")
    assert marked.evaluate_all("all => all.map(tile => tile.dataset.held)") == breaks
    expect(player.button("The plan breaks before it", exact=False)).to_have_count(len(breaks))
    expect(player.page.get_by_text("has a gap")).to_have_count(int(bool(breaks)))


def test_the_rest_of_a_plan_and_a_hint_are_offered_after_a_tile_laid_by_hand(server, person):
    north, _ = small_table(server, HANDS, rules={"opening": "chain"})
    player = person(server, PHONE).sit_as(north)
    player.press("Arrange my longest train")
    expect(planned(player)).to_have_count(3)
    player.lay("12-1", 0)
    for name in ("Take back", "Hint", "Stop", "Lay 2 tiles"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert faults(player.page) == violations(player.page) == []
    player.press("Lay 2 tiles")
    expect(player.laid("3-2")).to_be_visible()
