"""Planning a train for a hand of real tiles."""

from playwright.sync_api import expect

from mexican_train import Rules, Tile, best_chain
from tests.browser.axe import violations
from tests.browser.faults import BROKEN, REASONS, REFUSED, UNSENT, failing
from tests.browser.person import PHONE

HAND = "12-5 5-2 9-8 2-1 12-11 7-7 1-0 0-3 3-7 10-4 6-6 11-9 4-4 10-6 8-8"


def tap_in(player, end, hand):
    """Taps where the keys were at the start, so a key that moves is missed."""
    boxes = player.page.locator(".number-key").evaluate_all(
        "all => all.map(key => key.getBoundingClientRect().toJSON())"
    )
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    for number in [end, *map(int, hand.replace("-", " ").split())]:
        player.page.touchscreen.tap(boxes[number]["x"] + 22, boxes[number]["y"] + 22)


def shows(player, title, train):
    expect(player.page.locator("#plans")).to_have_attribute("aria-busy", "false")
    tiles = player.page.get_by_role("region", name=title, exact=True).locator(".chain button")
    names = tiles.evaluate_all("all => all.map(tile => tile.ariaLabel)")
    assert names == [f"Strike {tile}" for tile in train]


def test_fifteen_tiles_take_31_taps_and_survive_a_reload(server, person):
    player = person(server, PHONE).open()
    player.page.get_by_role("link", name="Plan a train").click()
    player.sees("Tap the open end")
    player.page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    tap_in(player, 12, HAND)
    player.sees("Added the 8-8. You hold 15 tiles.")
    assert player.page.evaluate("taps") == 31
    player.page.reload()
    player.sees("Spares: 8 tiles")
    hand = [Tile.parse(tile) for tile in HAND.split()]
    shows(player, "Longest", best_chain(hand, 12))
    shows(player, "Heaviest", ["12-11", "11-9", "9-8", "8-8"])
    assert violations(player.page) == []


def test_striking_drawing_and_slips(server, person):
    player = person(server, PHONE).open("/planner")
    both = "Longest and heaviest"
    player.page.get_by_label("Set").select_option("18")
    tap_in(player, 18, "18-5 5-2 2-5")
    player.sees("You already have the 5-2")
    player.page.get_by_label("Set").select_option("9")
    player.sees("A double-9 set has no 18-5")
    player.press("Strike 18-5")
    shows(player, both, ["5-2"])
    player.press("Keep end 18")
    player.sees("No tile fits the open end, 18")
    player.press("Undo")
    player.context.set_offline(True)
    player.press("7")
    player.press("2")
    player.sees("can't be reached")
    player.context.set_offline(False)
    player.sees(both)
    shows(player, both, ["5-2", "2-7"])
    expect(player.page.get_by_text("can't be reached")).to_be_hidden()


def test_scoring_is_typed_or_taken_from_saved_rules_and_is_kept(server, person):
    player = person(server, PHONE).open("/planner")
    saved = [{"name": "Gran's <b>way", "rules": Rules.preset(blank=25, double_blank=50).to_dict()}]
    player.page.evaluate(
        "it => localStorage['mexican-train:saved-rules'] = JSON.stringify(it)", saved
    )
    player.sees("Tap the open end")
    tap_in(player, 12, "12-3 3-0 0-0 12-9 9-8 8-7")
    shows(player, "Longest and heaviest", ["12-9", "9-8", "8-7"])
    player.press("Scoring")
    player.press("Gran's <b>way")
    expect(player.page.get_by_label("The double blank costs")).to_have_value("50")
    assert violations(player.page) == []
    player.press("Done")
    player.sees("3 tiles, 93 points")
    player.press("Scoring")
    player.page.get_by_label("The double blank costs").fill("15")
    player.page.reload()
    player.sees("3 tiles, 58 points")
    shows(player, "Most points", ["12-3", "3-0", "0-0"])


def test_a_plan_that_failed_is_asked_for_again_and_the_complaint_goes(server, person):
    player = person(server, PHONE).open("/planner")
    player.press("12")
    train = []
    for tile, fault in (("12-5", REFUSED), ("5-2", UNSENT), ("2-1", BROKEN)):
        train.append(tile)
        with failing(player, server, "POST /plan", fault):
            for number in tile.split("-"):
                player.press(number)
            player.sees(f"No train is planned yet. {REASONS[fault]}")
        if fault == REFUSED:  # the others mend by themselves
            player.press("Try again")
        expect(player.page.get_by_text(REASONS[fault])).to_be_hidden()
        shows(player, "Longest and heaviest", train)


def test_one_train_is_drawn_large_on_a_tall_phone_and_still_fits(server, person):
    player = person(server, (390, 844)).open("/planner")
    player.sees("Tap the open end")
    tap_in(player, 12, "12-5 5-7 7-7 7-3 3-0 0-11 11-9 9-2 1-1 4-6 6-8 10-10 12-10 8-2 4-9")
    player.sees("12 tiles, 145 pips")
    assert player.page.locator(".chain .domino").first.bounding_box()["width"] >= 80
    assert player.page.locator("#plans").evaluate("all => all.scrollHeight <= all.clientHeight")
