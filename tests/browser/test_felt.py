"""The felt in a real browser. Its layout has property tests of its own, in tests/felt."""

from playwright.sync_api import expect

from tests.browser.geometry import resize
from tests.browser.person import DESKTOP, PHONE
from tests.support.staging import Stage, small_table

HANDS = ["12-5 5-3 3-1 0-1", "12-4 4-2 0-2 0-3"]
OPENING = "12-5@0 12-4@1"


def test_a_tap_on_a_lit_train_s_tiles_lays_one_against_them(server, person):
    north, _ = small_table(server, HANDS, OPENING)
    player = person(server).sit_as(north)
    player.held("5-3").click()
    player.page.mouse.click(*player.spot(player.laid("12-5")))
    expect(player.laid("5-3")).to_be_visible()
    first, second = (player.laid(tile).bounding_box() for tile in ("12-5", "5-3"))
    gaps = [
        max(first[at], second[at]) - min(first[at] + first[side], second[at] + second[side])
        for at, side in (("x", "width"), ("y", "height"))
    ]
    assert min(gaps) < -30
    assert 0 <= max(gaps) < 3


def test_a_window_that_widens_goes_from_lanes_to_every_tile_on_the_felt(server, person):
    stage = Stage(["North", "South"], seed=1).deal().play(lambda table: len(table.played) > 30)
    north, _ = stage.on(server)
    laid = sum(len(train["tiles"]) for train in north.view()["round"]["trains"])
    page = person(server, PHONE).sit_as(north).page
    expect(page.locator(".one-felt")).to_have_count(0)
    resize(page, DESKTOP)
    expect(page.locator(".one-felt .domino")).to_have_count(laid + 1)


def test_play_goes_on_in_lanes_if_the_felt_cannot_be_fetched(server, person):
    north, _ = small_table(server, HANDS)
    player = person(server)
    player.page.route("**/js/felt/*", lambda route: route.abort())
    player.sit_as(north).lay("12-5", 0)
    expect(player.laid("12-5")).to_be_visible()
    expect(player.page.locator(".one-felt")).to_have_count(0)
