"""A family's own scoring on a pad, corrected in mid-game."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.person import DESKTOP, PHONE
from tests.browser.test_pad import tap, totals_are, type_scores

LAKE = {"start": "highest", "engines": [1, 0], "out_bonus": 10, "stalemate_lowest": "zero"}


def test_saved_rules_are_applied_corrected_and_break_a_tie(server, person):
    keeper = person(server, PHONE, remembers={"saved-rules": [{"name": "Lake", "rules": LAKE}]})
    keeper.open('/pad?rules={"blank":-1}').sees("The rules in this link can't be used")
    keeper.page.get_by_label("Players, one on each line").fill("North\nSouth")
    keeper.press("Lake")
    keeper.sees("Going out earns: 10 points off")
    keeper.press("Start the pad")
    keeper.sees("Round 1 of 2")
    keeper.press("Share")
    keeper.page.get_by_label("Let the others enter their own scores").click()
    south = person(server, DESKTOP).open(keeper.page.get_by_label("Link to follow").input_value())
    keeper.press("Close")
    south.press("I am South")

    keeper.press("Enter scores")
    tap(keeper, "Tap the tiles", 0, 0, 2, 1, "Save 3")
    type_scores(keeper, 20)
    totals_are(south, [0, 20])
    keeper.press("Enter scores")
    type_scores(keeper, 0)
    keeper.sees("Did North go out?")
    tap(keeper, "Yes: -10", "Close")
    totals_are(south, [-10, 20])

    south.context.set_offline(True)
    tap(south, "Enter my score", "Tap the tiles", 4, 0, "Save 4")
    keeper.press("Change the rules")
    for question, points in (("The double blank costs", 37), ("Any other blank half costs", 16)):
        keeper.page.get_by_label(question, exact=True).select_option(label="Another number…")
        keeper.page.get_by_label(f"{question}, in points").fill(str(points))
    keeper.page.get_by_label("Going out earns").select_option(label="No bonus")
    keeper.page.get_by_label("A tie for the lowest").select_option(index=1)
    assert violations(keeper.page) == []
    keeper.double_tap("Save the rules")
    expect(keeper.page.locator(".correction li")).to_have_text(
        [
            "North: Round 1 goes from 0 to 40",
            "South: Round 1 goes from 20 to 0",
            "North: Round 2 goes from -10 to 0",
            "South: Round 1 (20)",
        ]
    )
    totals_are(keeper, [-10, 20])
    keeper.press("Use these rules")
    totals_are(keeper, [40, 0])
    south.context.set_offline(False)
    south.sees("You entered 4, but the rules have changed, so it counts as 20.")
    totals_are(keeper, [40, 20])

    keeper.press("South, Round 2: 20")
    keeper.sees("Counted from 4-0.")
    type_scores(keeper, 0)
    keeper.press("North, Round 2: 0")
    type_scores(keeper, -40)
    keeper.sees("The tie goes to South, for the most rounds of 0 or less.")
    expect(keeper.page.locator(".places li")).to_have_text(["1South0", "2North0"])
    keeper.open(keeper.page.url + "/print").sees("The tie goes to South")
