"""What the pages round the table have in common: the frame, the wide layout and the theme."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.geometry import SIZES, resize
from tests.browser.person import DESKTOP, PHONE, PHONE_SIDEWAYS
from tests.browser.test_pad import start_pad, type_scores
from tests.store.test_damage import harm, in_third_round
from tests.support.staging import Stage

PATHS = ["/", "/rules", "/rules/find", "/rules/ours?preset=short", "/pad", "/planner"]
NAMES = ["Christopher", "Christina", "Grandma Josephine", "Bob"]
NAMES += ["Alexander", "Alexandra", "Mary Ann", "Uncle Pete"]
EDGES = """all => all.filter(each => each.checkVisibility()).map(each => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return { left, top, right, bottom };
})"""
# How far each cell's words keep from its nearer side.
MARGINS = """all => all.map(cell => {
  const range = document.createRange();
  range.selectNodeContents(cell);
  const [words, room] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
  return Math.min(words.left - room.left, room.right - words.right);
})"""


def edges(page, selector):
    return page.locator(selector).evaluate_all(EDGES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 0


@pytest.mark.parametrize("path", PATHS)
def test_a_page_uses_a_wide_screen_fits_a_narrow_one_and_clears_a_notch(server, person, path):
    page = person(server, DESKTOP).open(path).page
    parts = edges(page, "main .card, main section")
    assert max(it["right"] for it in parts) - min(it["left"] for it in parts) > 0.9 * DESKTOP[0]
    expect(page.get_by_role("navigation", name="Pages").locator("[aria-current]")).to_be_visible()
    assert violations(page) == []
    for size in SIZES:
        resize(page, size)
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]

    screen = page.context.new_cdp_session(page)
    for size, top, side in ((PHONE, 47, 0), (PHONE_SIDEWAYS, 0, 47)):
        insets = {"top": top, "left": side, "right": side}
        screen.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        resize(page, size)
        boxes = edges(page, "a, button, input, select, h1, p")
        assert min(box["top"] for box in boxes) >= top
        assert min(box["left"] for box in boxes) >= side
        assert max(box["right"] for box in boxes) <= size[0] - side


def test_the_way_to_play_is_on_a_phones_first_screen(server, person):
    player = person(server, PHONE).open()
    expect(player.button("Play against bots")).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".primary")).to_have_count(1)


def test_other_tabs_follow_a_change_of_theme(server, person):
    north, _ = Stage(["North", "South"]).on(server)
    player = person(server).sit_as(north)
    table, front = player.second_tab(), player.second_tab().open("/")
    player.press("Settings")
    player.page.get_by_label("Theme").select_option(label="Dark")
    for tab in (table, front):
        expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    table.press("Settings")
    expect(table.page.get_by_label("Theme").locator("option:checked")).to_have_text("Dark")


def test_the_front_page_names_a_damaged_match(server, person):
    north, _ = in_third_round().on(server)
    player = person(server, PHONE).sit_as(Stage(["North", "South"]).on(server)[0])
    player.context.add_cookies([{**player.context.cookies()[0], "value": north.token}])
    ruin = "UPDATE logs SET summary = '', checkpoint = 9999 WHERE code = :code"
    harm(server.database, ruin, north.code)
    player.open().sees("A damaged match")
    player.page.get_by_role("link", name=f"Table {north.code}").click()
    player.sees("Download the undamaged rounds")


def test_eight_sit_apart_round_the_table_with_the_reader_at_the_bottom(server, person):
    page = person(server).sit_as(Stage(NAMES).on(server)[2]).page
    for size in SIZES:
        resize(page, size)
        seats = edges(page, ".players li")
        things = seats + edges(page, ".centrepiece")
        assert len(things) == 9
        assert not any(overlap(a, b) for n, a in enumerate(things) for b in things[:n])
        assert seats[2]["top"] == max(seat["top"] for seat in seats)
        assert seats[3]["right"] <= seats[2]["left"] < seats[2]["right"] <= seats[1]["left"]
    assert violations(page) == []


def test_a_pad_cuts_no_name_and_keeps_its_totals_apart(server, person):
    keeper = person(server, PHONE)
    start_pad(keeper, "\n".join(NAMES))
    keeper.press("Enter scores")
    type_scores(keeper, *[888] * len(NAMES))
    keeper.sees("Next: the 11-11")
    keeper.press("Enter scores")
    type_scores(keeper, *[888] * (len(NAMES) - 1))
    keeper.press("Close")
    page = keeper.page
    expect(page.locator(".pad tfoot td").first).to_have_text("1776")
    for size in (PHONE, (1440, 900)):
        resize(page, size)
        assert min(page.locator(".pad thead th").evaluate_all(MARGINS)) >= 2
        assert min(page.locator(".pad tfoot td").evaluate_all(MARGINS)) >= 4
    assert page.locator(".sideways").evaluate("it => it.scrollWidth === it.clientWidth")
