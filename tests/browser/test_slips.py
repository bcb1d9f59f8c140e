"""Taking a tile back, and confirming it first."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.support.staging import small_table

HANDS = ["12-5 5-3 9-8", "12-4 4-2 7-6"]


def test_a_tile_can_be_taken_back_until_the_next_move(server, person):
    north, south = small_table(server, HANDS)
    player, other = person(server, PHONE).sit_as(north), person(server).sit_as(south)
    hand = player.hand()
    player.lay("12-5", 0)
    expect(other.laid("12-5")).to_be_visible()
    player.press("Take back")
    expect(other.notice).to_have_text("North took a tile back.")
    expect(other.laid("12-5")).to_have_count(0)
    expect(player.page.locator("#announcer")).to_contain_text("You took a tile back.")
    assert player.hand() == hand

    player.lay("12-5", 0)
    expect(player.button("Take back")).to_be_visible()
    other.lay("12-4", 1)
    expect(player.button("Take back")).to_be_hidden()


def test_a_tile_taken_back_returns_to_its_place_in_the_plan(server, person):
    north, _ = small_table(server, HANDS)
    player = person(server, PHONE).sit_as(north)
    player.press("Arrange my longest train")
    player.sees("2 tiles")
    player.lay("12-5", 0)
    player.press("Take back")
    player.holds("12-5 5-3 9-8")
    expect(player.page.get_by_role("button", name=", planned")).to_have_count(2)


def test_a_bot_waits_long_enough_for_a_take_back(server, person):
    (north,) = small_table(server, HANDS, names=("North", "Ada:greedy"), pace="relaxed")
    player = person(server, PHONE).sit_as(north)
    player.lay("12-5", 0)
    player.press("Take back")
    expect(player.held("12-5")).to_be_visible()
    assert north.view()["history"] == []


def test_a_draw_cannot_be_taken_back(server, person):
    north, _ = small_table(server, ["9-8 5-3", "12-4 4-2"], pile="10-0")
    player = person(server, PHONE).sit_as(north)
    player.press("Draw")
    expect(player.button("Pass")).to_be_visible()
    expect(player.button("Take back")).to_be_hidden()


def test_the_tile_that_ends_a_round_cannot_be_taken_back(server, person):
    north, _ = small_table(server, ["12-5 5-3", "12-4 4-2"], "12-5@0 12-4@1", pace="relaxed")
    player = person(server, PHONE).sit_as(north)
    player.lay("5-3", 0)
    expect(player.prompt).to_have_text("The round is over.")
    assert player.button("Take back").count() == 0
    player.sees("You went out")


def test_a_move_can_wait_to_be_confirmed(server, person):
    north, _ = small_table(server, HANDS)
    player = person(server, PHONE).sit_as(north)
    player.switch("Ask me to confirm each move", True)
    player.lay("12-5", 0)
    expect(player.prompt).to_have_text("12-5 on your train?")
    player.press("Cancel")
    assert north.view()["history"] == []
    player.drag("12-5", player.train(0))
    player.press("Confirm")
    expect(player.laid("12-5")).to_be_visible()


def test_an_unlit_train_says_why_the_chosen_tile_cannot_go_there(server, person):
    north, _ = small_table(server, HANDS)
    player = person(server, PHONE).sit_as(north)
    player.lay("12-5", 1)
    expect(player.notice).to_contain_text("marker")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert north.view()["history"] == []
    player.train(0).click()
    expect(player.laid("12-5")).to_be_visible()
    player.train(1).click()
    player.sees("No tiles yet: the first must match the 12.")
