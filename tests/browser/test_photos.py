"""Counting a hand from a photo, with generated scenes and the real reader."""

import re

from PIL import Image
from playwright.sync_api import expect

from mexican_train.vision.readings import LONGEST_SIDE
from tests.browser.axe import violations
from tests.browser.person import PHONE, TALL_PHONE
from tests.browser.test_pad import start_pad, totals_are
from tests.support.photos import photo_of, saved, scene_of


def photograph(person, photo, button="Photo"):
    with person.page.expect_file_chooser() as camera:
        person.press(button)
    assert camera.value.element.get_attribute("capture") == "environment"
    camera.value.set_files({"name": "hand", "mimeType": "image/jpeg", "buffer": photo})


def tile(person, name):
    return person.button(re.compile(f"(Change|Check) the {name}$"))


def set_half(person, half, number):
    keys = person.page.get_by_role("group", name=half, exact=True)
    keys.get_by_role("button", name=str(number), exact=True).click()


def test_two_phones_score_a_round_from_photos_with_one_correction(server, person):
    keeper = person(server, PHONE)
    start_pad(keeper, "North\nSouth\nWest", **{"The double blank costs": "50 points"})
    keeper.press("Share")
    keeper.page.get_by_label("Let the others enter their own scores").click()
    link = keeper.page.get_by_label("Link to follow").input_value()
    keeper.press("Close")
    south = person(server, TALL_PHONE).open(link)
    south.press("I am South")

    # As a phone stores it: 12 megapixels, on its side.
    large = Image.fromarray(scene_of("12-5", "9-3", "6-6").picture).resize((4000, 3000))
    south.press("Enter my score")
    photograph(south, saved(large.transpose(Image.Transpose.ROTATE_90), orientation=6))
    expect(south.page.locator(".photo polygon")).to_have_count(3)
    upright = f"0 0 {LONGEST_SIDE} {LONGEST_SIDE * 3 // 4}"
    expect(south.page.locator("svg.photo")).to_have_attribute("viewBox", upright)
    assert violations(south.page) == []
    tile(south, "9-3").click()
    set_half(south, "The other half", 4)
    assert violations(south.page) == []
    totals_are(keeper, [0, 0, 0])
    south.press("Save 42")
    totals_are(keeper, [0, 42, 0])

    keeper.press("Enter scores")
    photograph(keeper, photo_of("0-0", "8-1", seed=2))
    keeper.press("Save 59")
    keeper.press("Went out")
    for each in (keeper, south):
        totals_are(each, [59, 42, 0])
    keeper.press("South, 12-12: 42")
    keeper.sees(re.compile("Counted from .*9-4"))


def test_a_photo_waits_for_the_network_and_for_a_hand_that_could_be_held(server, person):
    keeper = person(server, PHONE)
    start_pad(keeper, "North\nSouth")
    keeper.press("Enter scores")
    photo = photo_of("6-2", "4-1")
    photograph(keeper, photo[: len(photo) // 2])
    keeper.sees("That JPEG picture is cut short or damaged.")
    photograph(keeper, photo_of(), "Another photo")
    keeper.sees("No tiles found.")
    expect(keeper.page.locator(".photo-check footer")).to_have_count(0)

    keeper.context.set_offline(True)
    photograph(keeper, photo, "Another photo")
    expect(keeper.page.locator(".photo-check")).to_contain_text("can't be reached")
    keeper.context.set_offline(False)
    keeper.press("Try again")
    expect(tile(keeper, "6-2")).to_be_visible()

    keeper.press("Add a tile")
    set_half(keeper, "One half", 2)
    set_half(keeper, "The other half", 6)
    keeper.sees("The 6-2 is here twice")
    expect(keeper.button("Save 21")).to_be_disabled()
    set_half(keeper, "The other half", 12)
    keeper.press("Done")
    tile(keeper, "4-1").click()
    keeper.press("Remove this tile")
    keeper.double_tap("Save 22")
    totals_are(keeper, [22, 0])


def test_the_planner_plans_from_a_file_that_the_browser_cannot_open(server, person):
    planner = person(server, PHONE).open("/planner")
    planner.press("12")
    photograph(planner, photo_of("12-5", "5-3", "9-1", kind="HEIF"))
    expect(planner.page.locator(".photo image")).to_have_attribute("href", re.compile("^data:"))
    planner.press("Plan my train")
    planner.sees("2 tiles, 25 pips")
    planner.press("Undo")
    planner.sees("Or press Photo")


def test_a_doubtful_tile_is_marked_until_it_is_checked(server, person):
    """The real answer, with a doubt put in: a better reader mustn't fail this."""
    photo = photo_of("6-2")
    answer = server.http.post(f"{server.url}/api/scan", content=photo).json()
    answer["places"][0]["doubtful"] = True
    planner = person(server, PHONE).open("/planner")
    planner.page.route("**/api/scan", lambda route: route.fulfill(json=answer))
    photograph(planner, photo)
    planner.sees("1 tile, perhaps 8 pips")
    planner.page.locator(".photo polygon.marked").click()
    planner.press("Done")
    planner.sees("1 tile, 8 pips")
    expect(planner.page.locator(".photo-check .marked")).to_have_count(0)
