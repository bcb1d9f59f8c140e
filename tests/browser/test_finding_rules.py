"""From a few questions to a family's own rules: saved, played, sent and printed."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.person import DESKTOP, PHONE
from tests.browser.test_coming_back import view_of
from tests.browser.test_printing import pages
from tests.support.staging import Stage

NAME = "<b>Gran's</b> & ours"
LONGEST = (
    f"name={'W' * 24}&set=18&opening=chain&after_double=anywhere&branches=3&out_on_double=draws"
    "&marker_off=any_play&own_train_first=true&community=late&draw=until&double_blank=1000"
    "&blank=1000&double_factor=2&double_extra=1000&out_bonus=1000&stalemate_lowest=zero"
    f"&tie_break=most_outs&engines={','.join(['18'] * 100)}&preset=common&dead_double=blocks"
)


def follow(reader, name):
    reader.page.get_by_role("link", name=name).click()


def answer(reader, *labels):
    for label in labels:
        reader.page.get_by_role("radio", name=label).click()
        reader.press("Next")


def test_a_family_finds_saves_sends_and_plays_its_rules(server, person):
    gran = person(server, PHONE).open()
    page = gran.page
    follow(gran, "Find your family's rules")
    gran.double_tap("Next")
    gran.sees("Question 2 of 8")
    answer(gran, "Usually 15", "Set it aside", "One tile", "may go anywhere", "Three tiles")
    page.go_back()
    page.reload()
    expect(page.get_by_role("radio", name="Three tiles")).to_be_checked()
    assert violations(page) == []
    gran.press("Back")
    expect(page.get_by_role("radio", name="may go anywhere")).to_be_checked()
    gran.press("Show every option")
    page.get_by_text("Doubles", exact=True).click()
    page.get_by_label("no tile is left").select_option(label="Is ignored")
    gran.context.set_offline(True)
    gran.press("See our rules")
    gran.sees("can't be reached")
    gran.context.set_offline(False)
    gran.button("See our rules").press("Enter")
    gran.sees("ready-made rules called “Branching”")

    follow(gran, "Change them")
    page.get_by_text("Scoring", exact=True).click()
    page.get_by_label("The double blank costs").select_option(label="50 points")
    gran.press("See our rules")
    page.get_by_label("A name for these rules").fill(NAME)
    gran.double_tap("Save")
    gran.sees("Saved in this browser")
    assert violations(page) == []
    link = page.get_by_label("Link to these rules").input_value()

    cousin = person(server, DESKTOP).open(link[link.index("/rules") :])
    expect(cousin.page.get_by_role("heading", level=1)).to_have_text(NAME)
    cousin.sees("The double blank costs: 50 points")
    cousin.press("Play against bots")
    rules = view_of(cousin, server)["rules"]
    assert (rules["branches"], rules["double_blank"], rules["hand"]) == (3, 50, 15)
    cousin.press("Settings")
    cousin.page.get_by_text("This table's rules").click()
    cousin.sees("A double takes: Three tiles")

    gran.open().page.get_by_text("Change", exact=True).click()
    page.get_by_label("Rules for new tables").select_option(label=NAME)
    gran.press("Open a table for friends")
    expect(gran.button(NAME)).to_have_attribute("aria-pressed", "true")
    cousin.open(page.url).sees("Tiles dealt: 15 each")
    page.get_by_role("radio", name="Classic").click()
    cousin.sees("These are the classic rules")
    gran.press(NAME)
    cousin.sees("The double blank costs: 50 points")
    follow(gran, "Find your rules")
    answer(gran, "Double-9")
    gran.press("Show every option")
    gran.press("See our rules")
    page.get_by_label("A name for these rules").fill(NAME)
    expect(gran.button("Replace")).to_be_visible()
    gran.press("Use them at your table")
    cousin.sees("The set: Double-9")
    gran.sees("The set: Double-9")
    gran.press("Undo")
    expect(gran.button(NAME)).to_have_attribute("aria-pressed", "true")
    expect(cousin.page.get_by_text("The set: Double-9")).to_have_count(0)

    gran.open("/rules/find").press(f"Remove {NAME}")
    gran.button("Undo").press("Enter")
    follow(gran, NAME)
    gran.sees("Saved in this browser")


def test_a_classic_table_in_play_has_no_differences(server, person):
    player = person(server, PHONE).sit_as(Stage(["North", "South"]).deal().on(server)[0])
    player.press("Settings")
    player.page.get_by_text("This table's rules").click()
    player.sees("These are the classic rules")


def test_the_longest_card_fits_one_page(server, person):
    reader = person(server, PHONE)
    for start in ("hunt", "highest"):
        reader.open(f"/rules/ours/card?start={start}&{LONGEST}").sees("A tie after that is shared")
        assert pages(reader) == [1, 1]
    assert violations(reader.page) == []
