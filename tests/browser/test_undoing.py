"""Nothing that a person built is replaced without an undo. For the hand, see test_arranging."""

from playwright.sync_api import expect

from mexican_train import Rules
from tests.browser.axe import violations
from tests.browser.faults import UNSENT, failing
from tests.browser.person import PHONE
from tests.browser.test_pad import start_pad, totals_are
from tests.support.client import Client

GRANS = {"name": "Gran's", "rules": Rules.from_dict({"blank": 25}).to_dict()}


def stored(person, key):
    return person.page.evaluate("key => JSON.parse(localStorage[`mexican-train:${key}`])", key)


def test_house_rules_that_a_preset_replaced_in_the_lobby(server, person):
    north = Client.host(server, rules={"double_blank": 50})
    host = person(server, PHONE).sit_as(north)
    for preset in ("Short", "Express"):
        host.page.get_by_role("radio", name=f"{preset} ·").click()
        north.view_when(lambda view, name=preset: view["rules"]["preset"] == name.lower())
    host.sees("Your house rules were replaced.")
    assert north.view()["rules"]["double_blank"] != 50
    assert violations(host.page) == []
    with failing(host, server, "PATCH ", UNSENT):
        host.press("Undo")
    host.sees("can't be reached")
    host.press("Undo")
    rules = north.view_when(lambda view: view["rules"]["double_blank"] == 50)["rules"]
    assert rules["preset"] == "classic"
    expect(host.button("Undo")).to_be_hidden()


def test_the_rules_that_back_to_classic_replaced(server, person):
    rules = {"preset": "express", "double_blank": 50}
    player = person(server, PHONE, remembers={"rules": rules}).open()
    player.press("Back to classic")
    player.press("Undo")
    player.sees("Your rules: Express, with 1 change")
    assert stored(player, "rules") == rules


def test_saved_rules_that_a_namesake_replaced(server, person):
    gran = person(server, PHONE, remembers={"saved-rules": [GRANS]})
    gran.open("/rules/ours?preset=short&name=Gran's").press("Replace")
    assert stored(gran, "saved-rules") != [GRANS]
    gran.press("Undo")
    expect(gran.button("Replace")).to_be_visible()
    assert stored(gran, "saved-rules") == [GRANS]


def test_a_new_pads_rules_that_a_saved_set_replaced(server, person):
    keeper = person(server, PHONE, remembers={"saved-rules": [GRANS]}).open("/pad")
    dominoes = keeper.page.get_by_role("combobox").first
    dominoes.select_option(index=0)
    keeper.press("Gran's")
    expect(keeper.button("Undo")).to_be_visible()
    expect(dominoes).not_to_have_value("0")
    keeper.press("Undo")
    expect(dominoes).to_have_value("0")


def test_a_count_whose_box_was_closed(server, person):
    keeper = person(server, PHONE)
    start_pad(keeper, "North\nSouth")
    keeper.press("Enter scores")
    keeper.press("Close")
    expect(keeper.page.get_by_text("You closed a score")).to_have_count(0)
    for name in ("Enter scores", "Tap the tiles", "5", "3", "Close"):
        keeper.press(name)
    assert violations(keeper.page) == []
    keeper.press("Undo")
    keeper.press("Save 8")
    totals_are(keeper, [8, 0])
